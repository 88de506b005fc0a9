import type { Definition } from '../languages/language.ts';
import type { CallFailure, CodeError } from '../run/results.ts';
import { type Child, failureOf } from './child.ts';

/** Milliseconds that a harness has past a limit of its own, to stop the code and name the line. */
const GRACE = 1500;
const LEAST_GRACE = 300;
/** Milliseconds for an interpreter to start and to parse the code. */
const PARSE_LIMIT = 20_000;

/**
 * An interpreter in a child process, which is replaced after it has ended. Each request is the JSON
 * `[[method, ...arguments], timeLimit]`, and each reply is `[result, printed]`.
 */
export class HarnessProcess {
  readonly #start: () => Child;
  #child: Child | undefined;
  /** The request that gave it the code, which a new process must be sent first. */
  #parse: unknown[] = [];
  #output = '';

  constructor(start: () => Child) {
    this.#start = start;
  }

  get hasEnded(): boolean {
    return this.#child?.ending !== undefined;
  }

  async parse(request: unknown[]): Promise<Definition[] | CodeError> {
    this.#parse = request;
    if (!this.#child || this.hasEnded) this.#child = this.#start();
    const result = await this.#send<Definition[] | CodeError>(request, PARSE_LIMIT);
    if (!('kind' in result)) return result;
    const reason = result.kind === 'error' ? result.fault.message : 'It took too long.';
    return { message: `The code could not be parsed. ${reason}` };
  }

  /** The harness keeps `timeLimit` itself if it can. */
  async run<T>(request: unknown[], timeLimit: number): Promise<T | CallFailure> {
    if (this.hasEnded) await this.parse(this.#parse);
    return this.#send(request, timeLimit);
  }

  takeOutput(): string {
    const output = this.#output;
    this.#output = '';
    return output;
  }

  async #send<T>(request: unknown[], timeLimit: number): Promise<T | CallFailure> {
    const child = this.#child as Child;
    const grace = Math.min(GRACE, LEAST_GRACE + timeLimit);
    const reply = await child.request(JSON.stringify([request, timeLimit]), timeLimit + grace);
    const written = child.takeOutput();
    if (typeof reply !== 'string') {
      // V8 ends its process when its heap is full.
      return failureOf(written.includes('Last few GCs') ? { kind: 'memory' } : reply);
    }
    const [result, output] = JSON.parse(reply);
    this.#output += output + written;
    return result;
  }
}
