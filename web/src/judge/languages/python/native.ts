import { readBuiltText } from '../../native/built-file.ts';
import { HarnessProcess } from '../../native/harness-process.ts';
import { findTool, MissingTool } from '../../native/tools.ts';
import type { CreateNativeRuntime } from '../../native/workspace.ts';
import { type CallFailure, OUTPUT_LIMIT } from '../../run/results.ts';
import childSource from './child.py?raw';
import { HARNESS_FILES, type HarnessRequest, HarnessRuntime } from './harness.ts';

const ADVICE = 'Install Python 3.9 or later, and put python3 on the PATH.';
const VERSION_TEST = 'import sys; assert sys.version_info >= (3, 9); print(sys.executable)';
/** Past this, Python raises MemoryError at a line. The process is ended a little later. */
const MEMORY_LIMIT_MB = 1024;
/** A recursion through a cache uses the C stack, and before Python 3.11 so does any other. */
const STACK_MB = 256;
/** CPython does not count turns of loops, so they are given more time than any should take. */
const TURNS_PER_MS = 2000;
const LEAST_TIME = 20;

export const createRuntime: CreateNativeRuntime = async (workspace) => {
  // Windows has a python3 that only opens its store.
  const names = process.platform === 'win32' ? ['py', 'python'] : ['python3', 'python'];
  const tested = await workspace.run(findTool(names, ADVICE), [
    '-I',
    '-X',
    'utf8',
    '-c',
    VERSION_TEST,
  ]);
  if (!tested.succeeded) throw new MissingTool(ADVICE);
  const program = tested.output.trim().split('\n').at(-1) as string;

  const packages = JSON.parse(readBuiltText('python-packages.json'));
  for (const [name, source] of Object.entries<string>({ ...packages, ...HARNESS_FILES })) {
    workspace.write(name, source);
  }
  const script = workspace.write('ringwalk_child.py', childSource);
  const args = ['-I', '-X', 'utf8', script, `${OUTPUT_LIMIT}`, `${MEMORY_LIMIT_MB}`];
  // NumPy would start a thread for each core, and their time would count as the solution's.
  const env = { OPENBLAS_NUM_THREADS: '1' };
  const options = { env, memoryMb: MEMORY_LIMIT_MB + STACK_MB, stackMb: STACK_MB };
  return new NativePython(new HarnessProcess(() => workspace.start(program, args, options)));
};

class NativePython extends HarnessRuntime {
  readonly #process: HarnessProcess;

  constructor(process: HarnessProcess) {
    super();
    this.#process = process;
  }

  get broken(): boolean {
    return this.#process.hasEnded;
  }

  takeOutput(): string {
    return this.#process.takeOutput();
  }

  protected parse(readings: string) {
    return this.#process.parse(['parse', readings]);
  }

  protected run<T>(
    request: HarnessRequest,
    timeLimit: number,
    turnLimit = Infinity,
  ): Promise<T | CallFailure> {
    return this.#process.run(request, Math.min(timeLimit, LEAST_TIME + turnLimit / TURNS_PER_MS));
  }
}
