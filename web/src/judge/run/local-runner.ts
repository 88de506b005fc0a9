import { type Input, parametersOf, type Signature } from '../../problems/input.ts';
import type { Definition, Language, Runtime } from '../languages/language.ts';
import type { Recording, TraceRequest } from '../trace/recording.ts';
import { entryPointOf, findEntryPoint } from './entry-point.ts';
import { otherProblemWords } from './identify.ts';
import {
  type CallResult,
  type CodeError,
  isFatal,
  type LoadResult,
  OUTPUT_LIMIT,
  type Submission,
} from './results.ts';
import type { Runner } from './runner.ts';

const MESSAGE_LIMIT = 400;
/** After this many milliseconds a batch of grids is cut short, so that progress can be shown. */
const BATCH_TIME = 100;
// JavaScript solutions share this realm, and may replace Date.
const { now: wallClock } = Date;

/** Runs code in this thread. It does the work that is the same for every language. */
export class LocalRunner implements Runner {
  readonly language: Language;
  readonly now: () => number;
  readonly #runtime: Runtime;
  #compiled: { code: string; definitions: Definition[] | CodeError } | undefined;
  #entry: Definition | undefined;

  /** The runtime must serve no other runner. */
  constructor(language: Language, runtime: Runtime, now = wallClock) {
    this.now = now;
    this.language = language;
    this.#runtime = runtime;
  }

  async definitions(code: string): Promise<Definition[]> {
    const definitions = await this.#compile(code);
    return Array.isArray(definitions) ? definitions : [];
  }

  async precompile(codes: string[]): Promise<void> {
    await this.#runtime.precompile?.(codes);
  }

  async load({
    code,
    signature,
    entry: chosen,
    withoutTests = false,
  }: Submission): Promise<LoadResult> {
    const definitions = await this.#compile(code);
    this.#entry = undefined;
    if (!Array.isArray(definitions)) return { kind: 'error', fault: definitions, output: '' };
    const { possible, likely } = findEntryPoint(definitions, signature);
    const entries = possible.map(entryPointOf);
    const entry =
      possible.find((one) => entryPointOf(one).label === chosen) ??
      (likely.length === 1 ? likely[0] : undefined);
    if (!entry) {
      return entries.length > 0
        ? { kind: 'unclear', entries }
        : { kind: 'error', fault: noEntryPointError(definitions, signature), output: '' };
    }
    const message = otherProblemWords(entry, signature.name);
    if (message) return { kind: 'error', fault: { message, line: entry.line }, output: '' };
    this.#entry = entry;
    const result = await this.#runtime.start(entry, signature, withoutTests);
    const output = await this.#output();
    if (Array.isArray(result)) {
      const skipped = result.slice(0, 3).map(shortened);
      return { kind: 'ready', entry: entryPointOf(entry), entries, skipped, output };
    }
    return result.kind === 'error'
      ? { ...result, fault: shortened(result.fault), output }
      : { ...result, output };
  }

  async call(
    inputs: Input[],
    turnLimit?: number,
    onResult?: (result: CallResult) => void,
  ): Promise<CallResult[]> {
    const until = wallClock() + BATCH_TIME;
    const results: CallResult[] = [];
    for (const input of inputs) {
      const result = await this.#callOnce(input, turnLimit);
      results.push(result);
      onResult?.(result);
      if (isFatal(result) || wallClock() > until) break;
    }
    return results;
  }

  async trace(request: TraceRequest): Promise<Recording | undefined> {
    const recording = this.#entry && (await this.#runtime.trace?.(this.#entry, request));
    await this.#runtime.takeOutput();
    return recording;
  }

  async #compile(code: string): Promise<Definition[] | CodeError> {
    if (this.#compiled?.code !== code) {
      this.#compiled = { code, definitions: await this.#runtime.compile(code) };
    }
    return this.#compiled.definitions;
  }

  async #callOnce(input: Input, turnLimit?: number): Promise<CallResult> {
    const ending = await this.#runtime.call(input, turnLimit);
    const output = await this.#output();
    if (ending.kind !== 'error') return { ...ending, output };
    const { message, line = this.#entry?.line } = shortened(ending.fault);
    return { ...ending, fault: { message, line }, output };
  }

  async #output(): Promise<string> {
    const text = await this.#runtime.takeOutput();
    return text.length > OUTPUT_LIMIT
      ? `${text.slice(0, OUTPUT_LIMIT)}\n… (the rest was cut off)\n`
      : text;
  }
}

function shortened({ message, line }: CodeError): CodeError {
  const cut = message.length > MESSAGE_LIMIT;
  return { message: cut ? `${message.slice(0, MESSAGE_LIMIT)}…` : message, line };
}

function noEntryPointError(definitions: Definition[], signature: Signature): CodeError {
  const wanted = parametersOf(signature);
  const given = signature.extra ? `the grid and ${signature.extra.name}` : 'the grid';
  const advice = `Add a function ${signature.name}(${wanted.join(', ')}) that returns the answer.`;
  const near = definitions.findLast(({ parameters }) => parameters.length > 0);
  if (!near) return { message: `There is no function to give ${given} to. ${advice}` };
  const { name, parameters, required, line } = near;
  const misfit = required > wanted.length ? 'needs more than' : 'cannot be given';
  const message =
    otherProblemWords(near, signature.name) ??
    `${name}(${parameters.join(', ')}) ${misfit} ${given}. ${advice}`;
  return { message, line };
}
