// What is asked of harness.py, whether it runs in Pyodide or in the machine's own Python.

import { argumentsOf, type Input, type Signature } from '../../../problems/input.ts';
import type { CallEnd, CallFailure, CodeError } from '../../run/results.ts';
import { callLimitFor } from '../../run/time-limit.ts';
import {
  CONTAINER_LIMIT,
  type Recording,
  type TraceRequest,
  VALUE_LIMIT,
  withEnd,
} from '../../trace/recording.ts';
import type { Awaitable, Definition, Runtime } from '../language.ts';
import { readingsOf } from '../readings.ts';
import harnessSource from './harness.py?raw';
import { indentations } from './indentation.ts';
import instrumentSource from './instrument.py?raw';
import { python } from './language.ts';
import recorderSource from './recorder.py?raw';
import syntaxSource from './syntax.py?raw';

/** Our own modules, by the names of their files. */
export const HARNESS_FILES = {
  'ringwalk_syntax.py': syntaxSource,
  'ringwalk_instrument.py': instrumentSource,
  'ringwalk_recorder.py': recorderSource,
  'ringwalk_harness.py': harnessSource,
};

/** A method of Harness, and its arguments. */
export type HarnessRequest = [method: string, ...values: (string | number | boolean)[]];

export abstract class HarnessRuntime implements Runtime {
  abstract readonly broken: boolean;
  #signature!: Signature;

  abstract takeOutput(): string;
  protected abstract parse(readings: string): Awaitable<Definition[] | CodeError>;
  /** Makes a request within the limits on time and memory, and reads its JSON. */
  protected abstract run<T extends object>(
    request: HarnessRequest,
    timeLimit: number,
    turnLimit?: number,
  ): Awaitable<T | CallFailure>;

  compile(code: string): Awaitable<Definition[] | CodeError> {
    const [literal, ...cleaned] = readingsOf(code);
    return this.parse(JSON.stringify([...new Set([literal, ...cleaned.flatMap(indentations)])]));
  }

  start(entry: Definition, signature: Signature, withoutTests: boolean) {
    this.#signature = signature;
    return this.run<CodeError[]>(['start', JSON.stringify(entry), withoutTests], python.callLimit);
  }

  call(input: Input, turnLimit?: number) {
    return this.run<CallEnd>(
      ['call', this.#argumentsOf(input)],
      callLimitFor(python, input),
      turnLimit,
    );
  }

  async trace(entry: Definition, { maxSteps, earlier, ...input }: TraceRequest) {
    const limits = [maxSteps, VALUE_LIMIT, CONTAINER_LIMIT];
    const run = <T extends object>(...request: HarnessRequest) =>
      this.run<T>(request, python.callLimit);
    const started = await run('start_traced', JSON.stringify(entry), !earlier, ...limits);
    if (!Array.isArray(started)) return undefined;
    for (const one of earlier ?? []) {
      await this.call(one);
      if (this.broken) return undefined;
    }
    const end = await run<CallEnd>('call_recorded', this.#argumentsOf(input));
    if (this.broken) return undefined;
    const recording = await run<Recording>('take_recording');
    return 'steps' in recording ? withEnd(recording, end) : undefined;
  }

  #argumentsOf(input: Input): string {
    return JSON.stringify(argumentsOf(input, this.#signature));
  }
}
