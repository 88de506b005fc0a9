import type { FlatGrid } from '../../engine/types.ts';
import type { Definition, Language, Runtime } from '../languages/language.ts';
import type { Recording, TraceRequest } from '../trace/recording.ts';
import { entryPointOf, findEntryPoint } from './entry-point.ts';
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
const { now } = Date;

/** Runs code in this thread. It does the work that is the same for every language. */
export class LocalRunner implements Runner {
  readonly language: Language;
  readonly #runtime: Runtime;
  #compiled: { code: string; definitions: Definition[] | CodeError } | undefined;
  #entry: Definition | undefined;

  /** The runtime must serve no other runner. */
  constructor(language: Language, runtime: Runtime) {
    this.language = language;
    this.#runtime = runtime;
  }

  async load({ code, entry: chosen, withoutTests = false }: Submission): Promise<LoadResult> {
    if (this.#compiled?.code !== code) {
      this.#compiled = { code, definitions: this.#runtime.compile(code) };
    }
    const { definitions } = this.#compiled;
    this.#entry = undefined;
    if (!Array.isArray(definitions)) return { kind: 'error', fault: definitions, output: '' };
    const { possible, likely } = findEntryPoint(definitions);
    const entries = possible.map(entryPointOf);
    const entry =
      possible.find((one) => entryPointOf(one).label === chosen) ??
      (likely.length === 1 ? likely[0] : undefined);
    if (!entry) {
      return entries.length > 0
        ? { kind: 'unclear', entries }
        : { kind: 'error', fault: noEntryPointError(definitions), output: '' };
    }
    this.#entry = entry;
    const result = this.#runtime.start(entry, withoutTests);
    const output = this.#output();
    if (Array.isArray(result)) {
      const skipped = result.slice(0, 3).map(shortened);
      return { kind: 'ready', entry: entryPointOf(entry), entries, skipped, output };
    }
    return result.kind === 'error'
      ? { ...result, fault: shortened(result.fault), output }
      : { ...result, output };
  }

  async call(
    grids: FlatGrid[],
    turnLimit?: number,
    onResult?: (result: CallResult) => void,
  ): Promise<CallResult[]> {
    const until = now() + BATCH_TIME;
    const results: CallResult[] = [];
    for (const grid of grids) {
      const result = this.#callOnce(grid, turnLimit);
      results.push(result);
      onResult?.(result);
      if (isFatal(result) || now() > until) break;
    }
    return results;
  }

  async trace(request: TraceRequest): Promise<Recording | undefined> {
    const recording = this.#entry && this.#runtime.trace?.(this.#entry, request);
    this.#runtime.takeOutput();
    return recording;
  }

  #callOnce(grid: FlatGrid, turnLimit?: number): CallResult {
    const ending = this.#runtime.call(grid, turnLimit);
    const output = this.#output();
    if (ending.kind !== 'error') return { ...ending, output };
    const { message, line = this.#entry?.line } = shortened(ending.fault);
    return { ...ending, fault: { message, line }, output };
  }

  #output(): string {
    const text = this.#runtime.takeOutput();
    return text.length > OUTPUT_LIMIT
      ? `${text.slice(0, OUTPUT_LIMIT)}\n… (the rest was cut off)\n`
      : text;
  }
}

function shortened({ message, line }: CodeError): CodeError {
  const cut = message.length > MESSAGE_LIMIT;
  return { message: cut ? `${message.slice(0, MESSAGE_LIMIT)}…` : message, line };
}

function noEntryPointError(definitions: Definition[]): CodeError {
  const advice = 'Add a function that takes the grid alone and returns the length.';
  const withMoreParameters = definitions.findLast(({ required }) => required > 1);
  if (!withMoreParameters)
    return { message: `There is no function to give the grid to. ${advice}` };
  return {
    message: `${withMoreParameters.name}(${withMoreParameters.parameters.join(', ')}) needs more than the grid. ${advice}`,
    line: withMoreParameters.line,
  };
}
