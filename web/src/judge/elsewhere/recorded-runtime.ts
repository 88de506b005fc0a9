import { type Input, keyOf } from '../../problems/input.ts';
import type { Trial } from '../../problems/trial-set.ts';
import type { Definition, Runtime } from '../languages/language.ts';
import type { CallEnd, CallFailure, CodeError } from '../run/results.ts';
import type { ProgramWriter } from './program.ts';
import type { RecordedEnd, Results } from './results.ts';

/** Runs nothing. It answers the judge with what the code did elsewhere, once it has been told. */
export class RecordedRuntime implements Runtime {
  readonly broken = false;
  /** The function that the judge chose at the last start. */
  entry: Definition | undefined;
  readonly #writer: ProgramWriter;
  readonly #results: Results | undefined;
  readonly #recorded = new Map<string, { trial: Trial; end: RecordedEnd }>();
  readonly #firstFailure: RecordedEnd | undefined;
  #starts = 0;
  #calls = 0;
  #output = '';

  /** `trials` are those that `results` has an end for. No other input may be asked about. */
  constructor(writer: ProgramWriter, results?: Results, trials: Trial[] = []) {
    this.#writer = writer;
    this.#results = results;
    this.#firstFailure = results?.ends.find(({ kind }) => kind !== 'right');
    for (const [index, end] of results?.ends.entries() ?? []) {
      const key = keyOf(trials[index]);
      // If an input is among the trials twice, a failure on it must not be lost.
      const isRightSoFar = (this.#recorded.get(key)?.end.kind ?? 'right') === 'right';
      if (isRightSoFar) this.#recorded.set(key, { trial: trials[index], end });
    }
  }

  compile(code: string): Definition[] | CodeError {
    return this.#writer.definitions(code);
  }

  start(entry: Definition): CodeError[] | CallFailure {
    this.entry = entry;
    this.#starts++;
    this.#calls = 0;
    const { output = '', ...start } = this.#results?.start ?? { kind: 'ready' };
    this.#output = output;
    return start.kind === 'ready' ? [] : start;
  }

  call(input: Input): CallEnd {
    const recorded = this.#recorded.get(keyOf(input));
    if (!recorded) throw new Error('The program was not given this input.');
    const isRerun = this.#starts > 1 && recorded.end === this.#firstFailure;
    const rerun = isRerun ? this.#results?.reruns[this.#calls === 0 ? 0 : 1] : undefined;
    const { output = '', ...end } = rerun ?? recorded.end;
    this.#calls++;
    this.#output = output;
    return end.kind === 'right' ? { kind: 'answer', answer: recorded.trial.expected } : end;
  }

  takeOutput(): string {
    return this.#output;
  }
}
