import { expect, onTestFinished, test } from 'vitest';
import { CancellableWorker, Cancelled } from '../../../web/src/common/cancellable-worker.ts';
import { heldWorkers } from '../support/held-worker.ts';

function open() {
  const held = heldWorkers({ double: (value) => 2 * value });
  const worker = new CancellableWorker(held.createWorker);
  onTestFinished(() => worker.stop());
  const double = (value, signal?) => worker.run((tasks) => tasks.double(value), signal);
  const finished = async (job) => {
    (await held.nextCall()).release();
    return job;
  };
  return { ...held, worker, double, finished };
}

test('jobs that follow one another share a worker', async () => {
  const { double, finished, workers } = open();
  expect([await finished(double(1)), await finished(double(2))]).toEqual([2, 4]);
  expect(workers).toHaveLength(1);
});

test('a newer job cancels the one under way, and ends its worker', async () => {
  const { double, finished, nextCall, workers } = open();
  const older = double(1);
  const olderCall = await nextCall();
  const newer = double(2);
  olderCall.release();
  await expect(older).rejects.toThrow(Cancelled);
  expect(await finished(newer)).toBe(4);
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 0]);
});

test('a signal stops its own job, and no later one', async () => {
  const { double, finished } = open();
  const [late, timely] = [new AbortController(), new AbortController()];
  await finished(double(1, late.signal));
  const next = double(2);
  late.abort();
  expect(await finished(next)).toBe(4);

  const stopped = double(3, timely.signal);
  timely.abort(new Error('Stop'));
  await expect(stopped).rejects.toThrow('Stop');
  await expect(double(4, timely.signal)).rejects.toThrow('Stop');
});

test('a worker that fails rejects its job, and the next job gets another', async () => {
  const { double, finished, nextCall, workers } = open();
  const job = double(1);
  await nextCall();
  workers[0].dispatchEvent(new Event('error'));
  await expect(job).rejects.toThrow('A background task failed');
  expect(await finished(double(2))).toBe(4);
});
