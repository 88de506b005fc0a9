import type { Input } from '../../../problems/input.ts';
import { builtFile } from '../../native/built-file.ts';
import { HarnessProcess } from '../../native/harness-process.ts';
import type { CreateNativeRuntime } from '../../native/workspace.ts';
import { callLimitFor } from '../../run/time-limit.ts';
import type { Recording } from '../../trace/recording.ts';
import { javascript } from './language.ts';

const HEAP_MB = 768;
/** macOS allows a little under 64 MB. */
const STACK_MB = 32;
/** V8 must raise its RangeError before the real stack ends. On Windows that is too small to add to. */
const STACK_FLAGS = process.platform === 'win32' ? [] : [`--stack-size=${(STACK_MB - 4) * 1024}`];

/** Runs the page's own runtime in another process of this Node: child.ts. */
export const createRuntime: CreateNativeRuntime = (workspace) => {
  const args = [
    `--max-old-space-size=${HEAP_MB}`,
    ...STACK_FLAGS,
    builtFile('javascript-child.js'),
  ];
  const child = new HarnessProcess(() =>
    workspace.start(process.execPath, args, { stackMb: STACK_MB }),
  );
  return {
    broken: false,
    compile: (code) => child.parse(['compile', code]),
    start: (...values) => child.run(['start', ...values], javascript.callLimit),
    call: (input, turnLimit) =>
      child.run(['call', packed(input), turnLimit], callLimitFor(javascript, input)),
    async trace(entry, { maxSteps, earlier, ...input }) {
      const request = ['trace', entry, packed(input), maxSteps, earlier?.map(packed)];
      const recording = await child.run<Recording | null>(request, javascript.totalLimit);
      return recording && 'steps' in recording ? recording : undefined;
    },
    takeOutput: () => child.takeOutput(),
  };
};

export type PackedInput = ReturnType<typeof packed>;

/** JSON has no typed arrays. */
function packed({ grid, extra }: Input) {
  return { grid: { ...grid, cells: Buffer.from(grid.cells).toString('base64') }, extra };
}
