import { Worker } from 'node:worker_threads';
import { build } from 'vite';
import { afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { Cancelled } from '../../../web/src/common/cancellable-worker.ts';
import { gridFromRows } from '../../../web/src/engine/examples.ts';
import { LANGUAGES } from '../../../web/src/judge/languages/index.ts';
import { Sandbox } from '../../../web/src/judge/run/sandbox.ts';
import { binaryMatrix } from '../../../web/src/problems/1091/problem.ts';

const submissionOf = (code) => ({ code, signature: binaryMatrix.signature });

// The real JavaScript worker runs in a thread, with just enough of a browser's scope around it.
const SCOPE = `{
  const { parentPort } = require('node:worker_threads');
  globalThis.self = globalThis;
  for (const name of ['postMessage', 'addEventListener', 'removeEventListener'])
    self[name] = parentPort[name].bind(parentPort);
}`;
const GRIDS = [['0'], ['00', '00'], ['000', '000', '000']]
  .map((rows) => gridFromRows(rows))
  .map((grid) => ({ grid }));
// With no loop, and no function that calls itself, only ending the worker can stop this.
const HANGS_ON_TWO_ROWS = `const spin = (n) => (n > 99 ? 0 : again(n) + again(n));
  const again = (n) => spin(n + 1);
  const solve = (grid) => (grid.length === 2 ? spin(0) : grid.length);`;

let script: string;
let sandbox: Sandbox;
let workersMade = 0;

async function bundled(path) {
  const entry = `${import.meta.dirname}/${path}`;
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, minify: false, lib: { entry, name: 'worker', formats: ['iife'] } },
  });
  return output[0].code;
}

beforeAll(async () => {
  script = await bundled('../../../web/src/judge/languages/javascript/worker.ts');
});

afterEach(() => sandbox.stop());

function open(source = script, language = LANGUAGES.javascript, onStage = undefined) {
  workersMade = 0;
  const createWorker = () => {
    workersMade++;
    const thread = new Worker(SCOPE + source, { eval: true });
    const worker = new EventTarget();
    thread.on('message', (data) => worker.dispatchEvent(new MessageEvent('message', { data })));
    thread.on('error', () => worker.dispatchEvent(new Event('error')));
    return Object.assign(worker, {
      postMessage: (message) => thread.postMessage(message),
      terminate: () => thread.terminate(),
    });
  };
  sandbox = new Sandbox(language, { createWorker }, onStage);
}

/** Calls the grids until all have a result, or one is too slow. */
async function answersTo(grids) {
  const answers = [];
  while (answers.length < grids.length && !answers.includes('slow')) {
    const results = await sandbox.call(grids.slice(answers.length));
    answers.push(...results.map((result) => result.answer ?? result.kind));
  }
  return answers;
}

test('globals last between calls, and loading again resets them in the same worker', async () => {
  open();
  const code = 'let calls = 0; const solve = (grid) => ++calls';
  await sandbox.load(submissionOf(code));
  expect(await answersTo(GRIDS)).toEqual([1, 2, 3]);
  await sandbox.load(submissionOf(code));
  expect(await answersTo(GRIDS)).toEqual([1, 2, 3]);
  expect(workersMade).toBe(1);
});

test('the code can reach neither the network nor the page', async () => {
  open();
  const code = 'console.log(typeof fetch, typeof postMessage); const solve = (grid) => 1';
  expect((await sandbox.load(submissionOf(code))).output).toBe('undefined undefined\n');
});

test('a hung worker is ended, the grid that hung is known, and a new worker takes over', async () => {
  open();
  await sandbox.load(submissionOf(HANGS_ON_TWO_ROWS));
  expect(await answersTo(GRIDS)).toEqual([1, 'slow']);
  await sandbox.load(submissionOf(HANGS_ON_TWO_ROWS));
  expect(await answersTo([GRIDS[2]])).toEqual([3]);
  expect(workersMade).toBe(2);
});

test('stopping rejects the call that is running, and any call before the next load', async () => {
  open();
  await sandbox.load(submissionOf(HANGS_ON_TWO_ROWS));
  const running = sandbox.call([GRIDS[1]]);
  sandbox.stop();
  await expect(running).rejects.toThrow(Cancelled);
  await expect(sandbox.call(GRIDS)).rejects.toThrow(Cancelled);
});

test('a worker that cannot start is reported, and tried again the next time', async () => {
  open('throw new Error()');
  await expect(sandbox.start()).rejects.toThrow(/background task failed/);
  await expect(sandbox.start()).rejects.toThrow(/background task failed/);
  expect(workersMade).toBe(2);
});

test('compiling has its own time limit, and the next worker gets what the first prepared', async () => {
  const onStage = vi.fn();
  open(await bundled('slow-compiler-worker.ts'), LANGUAGES.cpp, onStage);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const first = await sandbox.definitions('quick');
  expect(first).toHaveLength(1);

  const onEnd = vi.fn();
  const isCompiling = new Promise((resolve) => onStage.mockImplementation(resolve));
  sandbox.definitions('hang').then(onEnd, onEnd);
  expect(await isCompiling).toEqual({ stage: 'compiling' });
  await vi.advanceTimersByTimeAsync(LANGUAGES.cpp.compileLimit - 1);
  expect(onEnd).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(onEnd.mock.calls[0][0].message).toMatch(/compiler was still at work after \d+ seconds/);

  expect(await sandbox.definitions('quick')).toEqual(first);
  expect(workersMade).toBe(2);

  expect(await answersTo([GRIDS[0]])).toEqual([1]);
  expect(Math.round((Date.now() - sandbox.now()) / 3_600_000)).toBe(1);
});
