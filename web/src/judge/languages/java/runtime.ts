import { type Input, parametersOf, type Signature } from '../../../problems/input.ts';
import { type Child, type Ending, failureOf } from '../../native/child.ts';
import type { CallEnd, CallFailure, CodeError } from '../../run/results.ts';
import { callLimitFor } from '../../run/time-limit.ts';
import type { Definition, Runtime } from '../language.ts';
import { symbolsOf } from './driver.ts';
import { java } from './language.ts';
import { compilerError } from './messages.ts';
import { JavaSolution } from './solution.ts';

/** Milliseconds of CPU time for a batch of versions. */
const COMPILE_LIMIT = 60_000;
/** The JVM keeps to a call's limit itself. If it is this many milliseconds late, it is ended. */
const GRACE = 8000;
const PACKAGE = /solution\$\d+\./g;

interface Version {
  solution: JavaSolution;
  /** Set once it has been compiled: the package of its classes, or its first error. */
  compiled?: string | CodeError;
}

type Reply<T> = T & { output?: string; isStuck?: boolean };

/** Compiles and runs every version of a solution in one JVM, which driver/Server.java runs. */
export class JavaRuntime implements Runtime {
  /** A JVM that ends is replaced at the next start. */
  readonly broken = false;
  readonly #startJvm: () => Promise<Child>;
  readonly #versions = new Map<string, Version>();
  #jvm: Child;
  #current!: Version;
  #packages = 0;
  #output = '';

  constructor(jvm: Child, startJvm: () => Promise<Child>) {
    this.#jvm = jvm;
    this.#startJvm = startJvm;
  }

  async compile(code: string): Promise<Definition[] | CodeError> {
    this.#current = this.#versionOf(code);
    const { definitions, unmatched } = this.#current.solution;
    if (definitions.length > 0 && !unmatched) return definitions;
    // Methods may be hidden by a syntax error, and javac tells best where that is.
    await this.#compileAll([this.#current]);
    const { compiled } = this.#current;
    return typeof compiled === 'object' ? compiled : definitions;
  }

  precompile(codes: string[]): Promise<void> {
    return this.#compileAll([...new Set(codes)].map((code) => this.#versionOf(code)));
  }

  async start(entry: Definition, signature: Signature): Promise<CodeError[] | CallFailure> {
    await this.#compileAll([this.#current]);
    const { compiled } = this.#current;
    if (typeof compiled === 'object') return { kind: 'error', fault: compiled };
    const method = [`${compiled}.${entry.access}`, entry.name, parametersOf(signature).length];
    const end = await this.#run<{ kind: 'ready' }>(
      'start',
      java.callLimit,
      ...method,
      symbolsOf(signature),
    );
    return end.kind === 'ready' ? [] : end;
  }

  call(input: Input, turnLimit = Number.POSITIVE_INFINITY): Promise<CallEnd> {
    const turns = Math.round(Math.min(turnLimit, Number.MAX_SAFE_INTEGER));
    const { grid, extra } = input;
    const words = [turns, grid.cols, grid.cells.join(''), ...[extra ?? []].flat()];
    return this.#run<CallEnd>('call', callLimitFor(java, input), ...words);
  }

  takeOutput(): string {
    const output = this.#output;
    this.#output = '';
    return output;
  }

  #versionOf(code: string): Version {
    const version = this.#versions.get(code) ?? { solution: new JavaSolution(code) };
    this.#versions.set(code, version);
    return version;
  }

  async #compileAll(versions: Version[]): Promise<void> {
    if (this.#jvm.ending) {
      this.#jvm = await this.#startJvm();
      for (const version of this.#versions.values()) {
        if (typeof version.compiled === 'string') version.compiled = undefined;
      }
    }
    const waiting = versions.filter(({ compiled }) => !compiled);
    if (waiting.length === 0) return;
    const packages = waiting.map(() => `solution$${this.#packages++}`);
    const texts = waiting.map(({ solution }, index) =>
      solution.compilable({ opening: `package ${packages[index]}; import ringwalk.Ringwalk; ` }),
    );
    const reply = await request(this.#jvm, ['compile', ...texts], COMPILE_LIMIT);
    if (typeof reply !== 'string') {
      // With several, it is not known which is to blame, so each is compiled when it is started.
      if (waiting.length === 1) waiting[0].compiled = { message: 'javac could not finish' };
      return;
    }
    const errors: (CodeError | null)[] = JSON.parse(reply.replace(PACKAGE, ''));
    for (const [index, error] of errors.entries()) {
      const { solution } = waiting[index];
      waiting[index].compiled = error
        ? compilerError(error.message, solution.ownLine(error.line))
        : packages[index];
    }
  }

  async #run<T>(
    command: string,
    timeLimit: number,
    ...words: (string | number)[]
  ): Promise<T | CallFailure> {
    const reply = await request(this.#jvm, [command, timeLimit, ...words], timeLimit + GRACE);
    if (typeof reply !== 'string') return failureOf(reply);
    const { output = '', isStuck, ...end }: Reply<T> = JSON.parse(reply.replace(PACKAGE, ''));
    this.#output += output;
    if (isStuck) await this.#jvm.kill();
    return end as T;
  }
}

export function request(
  jvm: Child,
  words: (string | number)[],
  timeLimit: number,
): Promise<string | Ending> {
  return jvm.request(words.map(encodeURIComponent).join(' '), timeLimit);
}
