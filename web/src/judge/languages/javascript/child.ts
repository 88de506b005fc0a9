// Serves the runtime in a process of its own. native/harness-process.ts has the protocol.

import { readSync, writeFileSync } from 'node:fs';
import type { Input } from '../../../problems/input.ts';
import type { Definition } from '../language.ts';
import type { PackedInput } from './native.ts';
import { JavaScriptRuntime } from './runtime.ts';

const CHANNEL = 3;
const NEWLINE = 10;
/** The processor's time takes a system call to read, so it is read once in this many milliseconds. */
const CLOCK_STEP = 5;
// The solution shares this realm, and may replace these.
const { parse, stringify } = JSON;
const { now } = Date;
const { cpuUsage } = process;

const runtime = new JavaScriptRuntime(processorClock());
const methods = {
  compile: runtime.compile.bind(runtime),
  start: runtime.start.bind(runtime),
  call: (input: PackedInput, turnLimit: number | null) =>
    runtime.call(unpacked(input), turnLimit ?? undefined),
  trace: (entry: Definition, input: PackedInput, maxSteps: number, earlier: PackedInput[] | null) =>
    runtime.trace(entry, { ...unpacked(input), maxSteps, earlier: earlier?.map(unpacked) }),
} as Record<string, (...values: unknown[]) => unknown>;

// This loop never yields, so the solution's timers and promises never run.
for (const line of requests()) {
  const [[method, ...values]] = parse(line);
  writeFileSync(CHANNEL, `${stringify([methods[method](...values), runtime.takeOutput()])}\n`);
}
process.exit();

/** A request is sent only once the last is answered, so each ends with the data that has arrived. */
function* requests(): Generator<string> {
  const buffer = Buffer.alloc(2 ** 16);
  let chunks: Buffer[] = [];
  for (let size = readSync(CHANNEL, buffer); size > 0; size = readSync(CHANNEL, buffer)) {
    chunks.push(Buffer.from(buffer.subarray(0, size)));
    if (buffer[size - 1] !== NEWLINE) continue;
    yield Buffer.concat(chunks).toString();
    chunks = [];
  }
}

function unpacked({ grid, extra }: PackedInput): Input {
  return { grid: { ...grid, cells: Buffer.from(grid.cells, 'base64') }, extra };
}

/** V8's helper threads add to the process's time, so no step counts for more than it lasted. */
function processorClock(): () => number {
  let [time, wall, used] = [0, now(), cpuUsage()];
  return () => {
    const elapsed = now() - wall;
    if (elapsed < CLOCK_STEP) return time;
    const { user, system } = cpuUsage(used);
    time += Math.min(elapsed, (user + system) / 1000);
    [wall, used] = [now(), cpuUsage()];
    return time;
  };
}
