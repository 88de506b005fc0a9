import type { Input, Signature } from '../../../problems/input.ts';
import type { CallEnd, CallFailure, CodeError } from '../../run/results.ts';
import { callLimitFor } from '../../run/time-limit.ts';
import { type Recording, type TraceRequest, withEnd } from '../../trace/recording.ts';
import { upToUnsetRead } from '../../trace/unset.ts';
import type { Definition, Runtime } from '../language.ts';
import type { Backend, Reply } from './backend.ts';
import { Builds, type Built } from './builds.ts';
import { failureFrom } from './faults.ts';
import { cpp } from './language.ts';
import { type Limits, requestOf, type Target } from './program.ts';
import { prepare, type Source } from './source/prepare.ts';
import { RECORDER, tracedCopies } from './trace/index.ts';

const ANSWER_LENGTH = 80;
/** In cells. What runs out of time or stack on a smaller grid would do so optimised too. */
const LARGE_GRID = 900;
/** Milliseconds of running. Optimising takes about as long, and most solutions never get there. */
const OPTIMISE_AFTER = 2000;

/** Runs C++ in the same way on either compiler. */
export class CppRuntime implements Runtime {
  readonly broken = false;
  readonly #backend: Backend;
  readonly #builds: Builds;
  #source!: Source;
  #target!: Target;
  #built!: Built;
  /** A fault ends the program, as it would on LeetCode, so the next call starts it again. */
  #isRunning = false;
  /** Milliseconds of calls since the last `start`. */
  #time = 0;

  constructor(backend: Backend) {
    this.#backend = backend;
    this.#builds = new Builds(backend);
  }

  async compile(code: string): Promise<Definition[] | CodeError> {
    const source = prepare(code);
    const { isBalanced, definitions } = source;
    this.#source = source;
    if (isBalanced && definitions.length > 0) return definitions;
    // What seems to define nothing is most likely damaged, and the compiler knows best where.
    return (await this.#builds.errorIn(source)) ?? definitions;
  }

  async precompile(codes: string[]): Promise<void> {
    if (this.#built)
      await this.#builds.many(this.#built.units[0], codes.map(prepare), this.#target);
  }

  async start(entry: Definition, signature: Signature): Promise<CodeError[] | CallFailure> {
    this.#target = { entry, signature };
    this.#time = 0;
    const built = await this.#builds.one(this.#source, this.#target);
    if ('message' in built) return { kind: 'error', fault: built };
    const reply = await this.#launch(built);
    if (reply.kind === 'ready') return [];
    if (reply.kind === 'fault' && reply.unit !== built.unit) {
      await this.#builds.without(reply.unit, built, this.#target);
      return this.start(entry, signature);
    }
    return this.#failureOf(reply, 0);
  }

  async call(input: Input, turnLimit?: number): Promise<CallEnd> {
    const began = this.#backend.now();
    const reply = await this.#request(input, { turnLimit });
    this.#time += this.#backend.now() - began;
    const cause = reply.kind === 'fault' ? reply.cause : undefined;
    const wouldGain = this.#time > OPTIMISE_AFTER || cause === 'engine-stack';
    const isLarge = input.grid.cells.length >= LARGE_GRID;
    if (wouldGain && isLarge && !this.#built.isOptimised) {
      this.#built = await this.#builds.optimised(this.#built, this.#target);
      this.#isRunning = false;
      if (cause === 'slow' || cause === 'engine-stack') return this.call(input, turnLimit);
    }
    return this.#endOf(reply, input);
  }

  async trace(_: Definition, request: TraceRequest): Promise<Recording | undefined> {
    const plain = this.#built;
    for (const { text, read } of tracedCopies(this.#source.text)) {
      const built = await this.#builds.one({ ...this.#source, text }, this.#target, RECORDER);
      if ('message' in built) continue;
      const reply = await this.#runAfresh(built, request, request.maxSteps);
      [this.#built, this.#isRunning] = [plain, false];
      const logged = read(reply.log ?? '');
      if (!logged) return undefined;
      const recording = withEnd(logged, this.#endOf(reply, request));
      if (!recording.end) return upToUnsetRead(recording) ?? recording;
      // Code that reads memory which it does not own may do something else beside the recorder.
      const end = this.#endOf(await this.#runAfresh(plain, request), request);
      return isSameEnd(end, recording.end) ? { ...recording, end } : upToUnsetRead(recording);
    }
    return undefined;
  }

  takeOutput(): string {
    return this.#backend.takeOutput();
  }

  async #launch(built: Built): Promise<Reply> {
    this.#built = built;
    const reply = await built.program.start();
    this.#isRunning = reply.kind === 'ready';
    return reply;
  }

  async #runAfresh(built: Built, request: TraceRequest, maxSteps?: number): Promise<Reply> {
    [this.#built, this.#isRunning] = [built, false];
    for (const input of request.earlier ?? []) await this.#request(input, {});
    return this.#request(request, { maxSteps });
  }

  async #request(input: Input, limits: Omit<Limits, 'timeLimit'>): Promise<Reply> {
    if (!this.#isRunning) {
      const started = await this.#launch(this.#built);
      if (started.kind !== 'ready') return started;
      // What its globals print was shown for the first start.
      this.takeOutput();
    }
    const { program, unit } = this.#built;
    const timeLimit = callLimitFor(cpp, input);
    const line = requestOf(unit, input, this.#target.signature, { ...limits, timeLimit });
    const reply = await program.request(line, timeLimit);
    this.#isRunning = reply.kind === 'answer';
    return reply;
  }

  #endOf(reply: Reply, { grid }: Input): CallEnd {
    return reply.kind === 'answer'
      ? answerOf(reply.value)
      : this.#failureOf(reply, grid.cells.length);
  }

  #failureOf(reply: Reply, cells: number): CallFailure {
    if (reply.kind === 'ended') return reply.failure;
    if (reply.kind !== 'fault') throw new Error(`The harness replied "${reply.kind}" out of turn.`);
    return failureFrom(reply, { text: this.#source.text, cells, canCatch: this.#backend.canCatch });
  }
}

function isSameEnd(one: CallEnd, other: CallEnd): boolean {
  if (one.kind === 'answer') return JSON.stringify(one) === JSON.stringify(other);
  if (one.kind !== 'error' || other.kind !== 'error') return false;
  return one.fault.line === other.fault.line || one.fault.message === other.fault.message;
}

function answerOf(value: unknown): CallEnd {
  // Adding 0 turns -0 into 0.
  if (typeof value === 'number') return { kind: 'answer', answer: value + 0 };
  if (value === undefined) return { kind: 'answer', answer: 'nothing' };
  if (value === null) return { kind: 'answer', answer: 'nullopt', rows: [] };
  const answer = JSON.stringify(value).slice(0, ANSWER_LENGTH);
  const isRow = (row: unknown) => Array.isArray(row) && row.every(Number.isInteger);
  return Array.isArray(value) && value.every(isRow)
    ? { kind: 'answer', answer, rows: value }
    : { kind: 'answer', answer };
}
