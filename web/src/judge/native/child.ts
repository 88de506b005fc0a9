import type { ChildProcess } from 'node:child_process';
import type { Duplex, Writable } from 'node:stream';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { type CallFailure, OUTPUT_LIMIT } from '../run/results.ts';
import { killGroup, startGroup } from './process-group.ts';
import { usageReader } from './usage.ts';

/** Begins each reply of a child whose channel is its standard streams. */
export const REPLY_MARK = '\x1e';
const DEFAULT_MEMORY_MB = 1024;
const MOST_PROCESSES = 32;
/** How many characters a child may print, or send, before it replies. */
const FLOOD_LIMIT = 64 * 2 ** 20;
/** Milliseconds to wait for the last output, if a process that left the group holds the pipes. */
const DRAIN_TIME = 2000;

export interface ChildOptions {
  /** Added to the environment. */
  env?: NodeJS.ProcessEnv;
  /** For the process and its descendants together. */
  memoryMb?: number;
  /** The main thread's stack, as far as the system allows. */
  stackMb?: number;
  /** How many characters of its output are kept between two calls of `takeOutput`. */
  keptOutput?: number;
  /**
   * Requests and replies are lines on descriptor 3, and standard input is empty. A language that
   * cannot open a descriptor sets this, reads requests on standard input, and writes each reply on
   * standard output after REPLY_MARK.
   */
  usesStandardStreams?: boolean;
}

/** Why a child is no longer running. Every kind but `exit` names the limit that it passed. */
export type Ending =
  | { kind: 'slow' | 'memory' | 'output' | 'processes' }
  | { kind: 'exit'; code: number | null; signal: NodeJS.Signals | null };

/** A process that answers each line with a line, within limits on time, memory and output. */
export class Child {
  /**
   * Milliseconds that it has run, or has kept a request waiting by sleeping or being blocked.
   * Waiting for a processor does not count, so a busy machine makes it no larger.
   */
  time = 0;
  /** Set once it has ended. Its output is then complete. */
  ending: Ending | undefined;
  readonly #process: ChildProcess;
  readonly #options: ChildOptions;
  readonly #requests: Writable;
  readonly #ended: Promise<Ending>;
  #limitPassed: Ending | undefined;
  #hasExited = false;
  #cpu = 0;
  #output = '';
  #received = 0;
  /** The part of a reply that has arrived, if one has begun. */
  #partial: string | undefined;
  #waiting:
    | { limit: number; deadline?: number; onReply?(reply: string | Ending): void }
    | undefined;

  constructor(program: string, args: string[], folder: string, options: ChildOptions) {
    const { usesStandardStreams = false, stackMb } = options;
    // Options meant for the user's own programs would change what the harness does or prints.
    const unset = { NODE_OPTIONS: undefined, JAVA_TOOL_OPTIONS: undefined };
    const temporary = { TMPDIR: folder, TMP: folder, TEMP: folder };
    const env = { ...process.env, ...unset, ...temporary, ...options.env };
    this.#options = options;
    this.#process = startGroup(program, args, {
      cwd: folder,
      env,
      hasInput: usesStandardStreams,
      stackMb,
    });
    const [stdin, stdout, stderr, extra] = this.#process.stdio as unknown as Duplex[];
    const replies = usesStandardStreams ? stdout : extra;
    this.#requests = usesStandardStreams ? stdin : extra;
    // A write to a child that has ended fails, and its ending says why.
    for (const stream of this.#process.stdio) stream?.on('error', () => {});
    for (const stream of [stdout, stderr, extra]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        this.#received += text.length;
        if (this.#received > FLOOD_LIMIT) this.#stop({ kind: 'output' });
        else if (stream === replies) this.#onReplyText(text);
        else this.#keep(text);
      });
    }
    this.#ended = this.#untilEnd();
    void this.#watch();
  }

  /** Sends one line. Resolves with the line that answers it, or with why there will be none. */
  async request(line: string, timeLimit: number): Promise<string | Ending> {
    if (this.#hasExited) return this.#ended;
    this.#received = 0;
    const reply = await new Promise<string | Ending>((resolve) => {
      this.#waiting = { limit: timeLimit, onReply: resolve };
      this.#requests.write(`${line}\n`);
    });
    this.#waiting = undefined;
    // What it printed before it replied is in other pipes, which are read in this turn of the loop.
    await setImmediate();
    return reply;
  }

  /** Waits for it to end by itself. */
  finish(timeLimit: number): Promise<Ending> {
    this.#waiting = { limit: timeLimit };
    return this.#ended;
  }

  /** What it wrote to standard output and standard error since the last time. */
  takeOutput(): string {
    const output = this.#output;
    this.#output = '';
    return output;
  }

  /** Ends it, and all that it started, at once. */
  kill(): Promise<Ending> {
    if (!this.#hasExited) killGroup(this.#process);
    return this.#ended;
  }

  #stop(limit: Ending): void {
    this.#limitPassed ??= limit;
    void this.kill();
  }

  #keep(text: string): void {
    const { keptOutput = OUTPUT_LIMIT + 1 } = this.#options;
    this.#output += text.slice(0, keptOutput - this.#output.length);
  }

  #onReplyText(text: string): void {
    const mark = this.#options.usesStandardStreams ? REPLY_MARK : '';
    for (let rest = text; rest !== ''; ) {
      const separator = this.#partial === undefined ? mark : '\n';
      const at = rest.indexOf(separator);
      const before = at < 0 ? rest : rest.slice(0, at);
      rest = at < 0 ? '' : rest.slice(at + separator.length);
      if (this.#partial === undefined) {
        this.#keep(before);
        if (at >= 0) this.#partial = '';
      } else if (at < 0) {
        this.#partial += before;
      } else {
        this.#waiting?.onReply?.((this.#partial + before).replace(/\r$/, ''));
        this.#partial = undefined;
      }
    }
  }

  #untilEnd(): Promise<Ending> {
    return new Promise((resolve) => {
      let drain: NodeJS.Timeout | undefined;
      this.#process.on('error', (error) => this.#keep(error.message));
      this.#process.on('exit', () => {
        void this.kill();
        this.#hasExited = true;
        drain = setTimeout(() => {
          for (const stream of this.#process.stdio) stream?.destroy();
        }, DRAIN_TIME);
      });
      this.#process.on('close', (code, signal) => {
        clearTimeout(drain);
        this.#hasExited = true;
        this.ending = this.#limitPassed ?? { kind: 'exit', code, signal };
        this.#waiting?.onReply?.(this.ending);
        resolve(this.ending);
      });
    });
  }

  async #watch(): Promise<void> {
    const { interval, read } = usageReader;
    const { memoryMb = DEFAULT_MEMORY_MB } = this.#options;
    while (!this.#hasExited) {
      await sleep(interval, undefined, { ref: false });
      const waiting = this.#waiting;
      const usage = await read(this.#process.pid ?? 0);
      if (!usage || this.#hasExited) continue;
      const used = Math.max(0, usage.cpu - this.#cpu);
      this.#cpu += used;
      // Only a request that has lasted since the reading before can have been kept waiting.
      const isStalled = waiting?.deadline !== undefined && used === 0 && !usage.isActive();
      this.time += isStalled ? interval : used;
      if (usage.memory > memoryMb * 2 ** 20) this.#stop({ kind: 'memory' });
      if (usage.processes > MOST_PROCESSES) this.#stop({ kind: 'processes' });
      if (!waiting || waiting !== this.#waiting) continue;
      waiting.deadline ??= this.time + waiting.limit;
      if (this.time > waiting.deadline) this.#stop({ kind: 'slow' });
    }
  }
}

/** An ending in the judge's terms, for a harness that has nothing better to say of it. */
export function failureOf(ending: Ending): CallFailure {
  if (ending.kind === 'slow') return { kind: 'slow' };
  return { kind: 'error', fault: { message: describe(ending) }, exhausted: true };
}

function describe(ending: Ending): string {
  if (ending.kind === 'memory') return 'It ran out of memory. Does a queue grow without end?';
  if (ending.kind === 'processes') return `It started more than ${MOST_PROCESSES} processes.`;
  if (ending.kind !== 'exit') return 'It printed without end.';
  return ending.signal
    ? `It crashed (${ending.signal}).`
    : `It ended the program, with exit status ${ending.code}, instead of returning.`;
}
