import type { PyodideAPI } from 'pyodide';
import { messageOf } from '../../../engine/errors.ts';
import { type CallFailure, type CodeError, OUTPUT_LIMIT } from '../../run/results.ts';
import type { Definition } from '../language.ts';
import { HARNESS_FILES, type HarnessRequest, HarnessRuntime } from './harness.ts';

const SIGINT = 2;
/** Python looks for a signal once in this many turns of loops and calls. */
const TURNS_PER_POLL = 50;
/** More turns than the harness takes to report an interrupt from the deepest recursion. */
const TURNS_TO_UNWIND = 300_000;
/** WebAssembly never gives memory back, and a phone ends the whole tab well before 2 GB. */
const MEMORY_LIMIT_MB = 512;

type Harness = Record<string, (...values: unknown[]) => string>;

export class PythonRuntime extends HarnessRuntime {
  broken = false;
  readonly #harness: Harness;
  readonly #heapBytes: () => number;
  #deadline = Number.POSITIVE_INFINITY;
  #turnsLeft = 0;
  #interrupted = false;

  /** `packages` has the source of further packages, by paths such as `sortedcontainers/sortedset.py`. */
  constructor(pyodide: PyodideAPI, packages: Record<string, string> = {}) {
    super();
    for (const [path, source] of Object.entries(packages)) {
      pyodide.FS.mkdirTree(`${pyodide.FS.cwd()}/${path.split('/')[0]}`);
      pyodide.FS.writeFile(path, source);
    }
    for (const [name, source] of Object.entries(HARNESS_FILES)) pyodide.FS.writeFile(name, source);
    this.#harness = pyodide.pyimport('ringwalk_harness').Harness(OUTPUT_LIMIT);
    const { _module: emscripten } = pyodide as unknown as { _module: { HEAPU8: Uint8Array } };
    this.#heapBytes = () => emscripten.HEAPU8.length;
    // Python polls this for Ctrl+C. It is meant to be shared memory, which static hosts cannot
    // offer; a getter that looks at the clock ends a loop just as well, and Python stays loaded.
    const signals = Object.defineProperty({}, 0, { get: () => this.#signal(), set: () => {} });
    pyodide.setInterruptBuffer(signals as Int32Array);
  }

  protected parse(readings: string): Definition[] | CodeError {
    return JSON.parse(this.#harness.parse(readings));
  }

  takeOutput(): string {
    return this.broken ? '' : this.#harness.take_output();
  }

  get #isOutOfMemory(): boolean {
    return this.#heapBytes() > MEMORY_LIMIT_MB * 2 ** 20;
  }

  #signal(): number {
    const isWatching = Number.isFinite(this.#deadline);
    this.#turnsLeft -= TURNS_PER_POLL;
    const isInTime = this.#turnsLeft >= 0 && Date.now() <= this.#deadline;
    if (!isWatching || (isInTime && (this.#interrupted || !this.#isOutOfMemory))) return 0;
    // A bare `except:` swallows the signal, so it is sent again if the code runs on.
    this.#deadline = Number.MAX_VALUE;
    this.#turnsLeft = TURNS_TO_UNWIND;
    this.#interrupted = true;
    return SIGINT;
  }

  protected run<T extends object>(
    [method, ...values]: HarnessRequest,
    timeLimit: number,
    turnLimit = Number.POSITIVE_INFINITY,
  ): T | CallFailure {
    this.#turnsLeft = turnLimit;
    this.#deadline = Date.now() + timeLimit;
    this.#interrupted = false;
    let result: T | CallFailure;
    try {
      result = JSON.parse(this.#harness[method](...values));
    } catch (error) {
      // The harness catches all that the solution raises. So either time ran out in the harness's
      // own code, or the interpreter has failed, and it takes seconds to start another.
      this.broken = (error as { type?: string }).type !== 'KeyboardInterrupt';
      const isDeep = /call stack|too much recursion/i.test(messageOf(error));
      const message = isDeep
        ? 'RecursionError: the recursion is deeper than the browser allows'
        : `Python stopped: ${messageOf(error)}`;
      result = { kind: 'error', fault: { message }, exhausted: true };
    }
    this.#deadline = Number.POSITIVE_INFINITY;
    const line = 'fault' in result ? result.fault.line : undefined;
    if (this.#isOutOfMemory) {
      this.broken = true;
      const message = `MemoryError: it took more than ${MEMORY_LIMIT_MB} MB. Does a queue grow without end?`;
      return { kind: 'error', fault: { message, line }, exhausted: true };
    }
    return this.#interrupted ? { kind: 'slow', line } : result;
  }
}
