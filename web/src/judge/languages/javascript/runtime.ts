import { type Answer, argumentsOf, type Input, type Signature } from '../../../problems/input.ts';
import { type CallEnd, type CallFailure, type CodeError, OUTPUT_LIMIT } from '../../run/results.ts';
import { callLimitFor } from '../../run/time-limit.ts';
import { type Recording, type TraceRequest, withEnd } from '../../trace/recording.ts';
import type { Definition, Runtime } from '../language.ts';
import { readingsOf } from '../readings.ts';
import { type InstrumentedSite, instrument, RECORDER } from './instrument.ts';
import { javascript } from './language.ts';
import { NotAvailable, printed, providedNames } from './provided.ts';
import { Recorder } from './recorder.ts';
import { rewrite, SKIP, TICK } from './rewrite.ts';
import { definitionsIn, parseFirst, type Script } from './syntax.ts';

const FILE_NAME = 'your-solution.js';
const TURNS_PER_CLOCK_CHECK = 64;

export class JavaScriptRuntime implements Runtime {
  readonly broken = false;
  readonly #ownGlobals = new Set(Object.keys(globalThis));
  readonly #now: () => number;
  #script!: Script;
  /** Made at the first trace of a script, and kept for the next. */
  #instrumented: { script: Script | CodeError; sites: InstrumentedSite[] } | undefined;
  #signature!: Signature;
  #solve!: (...values: unknown[]) => unknown;
  #output = '';
  #deadline = 0;
  #turns = 0;
  #turnLimit = 0;
  /** The loop that was running when the time ran out. */
  #lateLine: number | undefined;

  /** The clock is taken now, because the reader's code shares this realm and may replace Date. */
  constructor(now = Date.now) {
    this.#now = now;
  }

  compile(code: string): Definition[] | CodeError {
    // The literal text is not tried, because a Markdown fence is valid JavaScript of another meaning.
    const [, ...readings] = readingsOf(code);
    const script = parseFirst(readings);
    if ('message' in script) return script;
    this.#script = script;
    this.#instrumented = undefined;
    return script.program.body.flatMap((statement) => definitionsIn(statement, script.text));
  }

  start(entry: Definition, signature: Signature, withoutTests: boolean): CodeError[] | CallFailure {
    this.#signature = signature;
    return this.#start(this.#script, entry, withoutTests);
  }

  trace(entry: Definition, { maxSteps, earlier, ...input }: TraceRequest): Recording | undefined {
    if (!this.#instrumented) {
      const { text, sites } = instrument(this.#script);
      this.#instrumented = { script: parseFirst([text]), sites };
    }
    const { script, sites } = this.#instrumented;
    const recorder = new Recorder(sites, maxSteps);
    if ('message' in script || !Array.isArray(this.#start(script, entry, !earlier, recorder))) {
      return undefined;
    }
    for (const one of earlier ?? []) this.call(one);
    recorder.isOn = true;
    const end = this.call(input);
    return withEnd(recorder.finish(), end);
  }

  #start(
    script: Script,
    entry: Definition,
    withoutTests: boolean,
    recorder?: Recorder,
  ): CodeError[] | CallFailure {
    this.#forgetGlobals();
    const skipped: CodeError[] = [];
    let wantedInput = false;
    const names = {
      ...providedNames((text) => {
        if (this.#output.length <= OUTPUT_LIMIT) this.#output += text();
      }),
      [RECORDER]: recorder,
      [TICK]: (line: number) => this.#tick(line),
      [SKIP]: (error: unknown, isBelowEntry: boolean) => {
        // Whatever fails after missing input fails for that reason, and needs no mention.
        if (wantedInput) return;
        wantedInput = error instanceof NotAvailable;
        if (!wantedInput && !isBelowEntry) throw error;
        skipped.push(errorOf(error));
      },
    };
    const body = rewrite(script, entry, withoutTests);
    // Two functions, so that the code may declare a provided name anew.
    const code = `(function(${Object.keys(names)}){return function(){${body}\n}})`;
    return this.#timed(() => {
      // biome-ignore lint/security/noGlobalEval: running the reader's code is this worker's job.
      const make = globalThis.eval(`${code}\n//# sourceURL=${FILE_NAME}`);
      this.#solve = make(...Object.values(names))();
      return skipped;
    });
  }

  call(input: Input, turnLimit?: number): CallEnd {
    const values = argumentsOf(input, this.#signature);
    const solve = () => endWith(this.#solve(...values));
    return this.#timed(solve, callLimitFor(javascript, input), turnLimit);
  }

  takeOutput(): string {
    const output = this.#output;
    this.#output = '';
    return output;
  }

  /** An assignment to an undeclared name makes a global, which would outlive a new start. */
  #forgetGlobals(): void {
    for (const name of Object.keys(globalThis)) {
      const isLeftOver = !this.#ownGlobals.has(name) && this.#script.text.includes(name);
      if (isLeftOver) Reflect.deleteProperty(globalThis, name);
    }
  }

  #timed<T>(
    work: () => T,
    timeLimit = javascript.callLimit,
    turnLimit = Number.POSITIVE_INFINITY,
  ): T | CallFailure {
    this.#turns = 0;
    this.#turnLimit = turnLimit;
    this.#deadline = this.#now() + timeLimit;
    this.#lateLine = undefined;
    let result: T | CallFailure;
    try {
      result = work();
    } catch (error) {
      const fault = errorOf(error);
      const exhausted =
        /call stack|too much recursion|out of memory|invalid (array|string) length/i;
      result = { kind: 'error', fault, exhausted: exhausted.test(fault.message) };
    }
    // The code may have caught what #tick threw, and gone on to some answer.
    return this.#lateLine === undefined ? result : { kind: 'slow', line: this.#lateLine };
  }

  #tick(line: number): void {
    if (++this.#turns % TURNS_PER_CLOCK_CHECK !== 0 && this.#lateLine === undefined) return;
    if (this.#now() <= this.#deadline && this.#turns <= this.#turnLimit) return;
    this.#lateLine ??= line;
    throw new Error('Out of time');
  }
}

function endWith(value: unknown): CallEnd {
  const end = { kind: 'answer', answer: answerOf(value) } as const;
  if (value === null) return { ...end, rows: [] };
  const isList = (row: unknown): row is unknown[] => Array.isArray(row) || ArrayBuffer.isView(row);
  // Spreading shows the holes of a sparse array.
  const rows = Array.isArray(value) ? [...value] : undefined;
  return rows?.every(isList) ? { ...end, rows: rows.map((row) => [...row].map(answerOf)) } : end;
}

function answerOf(value: unknown): Answer {
  // Adding 0 turns -0 into 0.
  if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
  return printed(value, 1).slice(0, 80);
}

function errorOf(error: unknown): CodeError {
  if (!(error instanceof Error)) return { message: `Thrown: ${printed(error)}` };
  // Safari gives no lines for evaluated code.
  const line = new RegExp(`${FILE_NAME}:(\\d+)`).exec(error.stack ?? '')?.[1];
  return {
    message: error instanceof NotAvailable ? error.message : `${error.name}: ${error.message}`,
    line: line === undefined ? undefined : Number(line),
  };
}
