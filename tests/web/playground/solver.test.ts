import { expect, onTestFinished, test, vi } from 'vitest';
import { CancellableWorker } from '../../../web/src/common/cancellable-worker.ts';
import { gridFromRows } from '../../../web/src/engine/examples.ts';
import { cellAt } from '../../../web/src/engine/grid.ts';
import { loadEngine } from '../../../web/src/engine/wasm.ts';
import { openingSetup } from '../../../web/src/playground/model/opening.ts';
import { unpack } from '../../../web/src/playground/model/packed.ts';
import { setupFrom } from '../../../web/src/playground/model/setup.ts';
import { newWorker } from '../../../web/src/playground/work/new-worker.ts';
import { solve, summarise } from '../../../web/src/playground/work/solution.ts';
import { Solver } from '../../../web/src/playground/work/solver.ts';
import { heldWorkers } from '../support/held-worker.ts';

vi.mock('../../../web/src/playground/work/new-worker.ts');

const engine = await loadEngine();
const BFS = { search: 'bfs', allPaths: false };
/** A side of 200 is past what the page solves at once. */
const emptySetup = (side) =>
  setupFrom({ rows: side, cols: side, cells: new Uint8Array(side * side) }, 'eight');

function open() {
  const { createWorker, nextCall } = heldWorkers({
    solve: (packed, options) => solve(engine, unpack(packed), options),
    summarise: (packed) => summarise(engine, unpack(packed)),
  });
  const worker = new CancellableWorker(createWorker);
  newWorker.mockReturnValue(worker);
  onTestFinished(() => worker.stop());
  /** The length of each answer that was published as the solved one. */
  const solved = [];
  const solver = new Solver(engine, () => {
    const { state, solution } = solver.answer;
    if (state === 'solved') solved.push(solution.run.path.length);
  });
  const ask = (setup, isStroking = false) => solver.request({ setup, options: BFS, isStroking });
  const finish = async (name) => {
    const call = await nextCall();
    expect(call.name).toBe(name);
    call.release();
  };
  return { solver, solved, ask, nextCall, finish };
}

test('the answer to an older grid never arrives', async () => {
  const { solved, ask, nextCall, finish } = open();
  ask(emptySetup(200));
  const older = await nextCall();
  ask(emptySetup(201));
  older.release();
  await finish('solve');
  await nextCall();
  expect(solved).toEqual([201]);
});

test('edits during a search are answered by one more search, of the latest', async () => {
  const { solver, solved, ask, nextCall, finish } = open();
  const setup = emptySetup(200);
  ask(setup, true);
  const first = await nextCall();
  ask({ ...setup, goal: [10, 10] }, true);
  ask({ ...setup, goal: [20, 20] });
  first.release();
  const second = await nextCall();
  expect(solver.answer).toMatchObject({ state: 'solving', before: { reached: 200 * 200 } });
  second.release();
  await finish('summarise');
  await expect.poll(() => solver.summary?.pops['a-star']).toBe(21);
  expect(new Set(solved)).toEqual(new Set([21]));
});

test("a small grid is answered at once, and gets no earlier grid's summary", async () => {
  const { solver, solved, ask, nextCall, finish } = open();
  ask(emptySetup(200));
  await finish('solve');
  const summary = await nextCall();
  ask(emptySetup(3));
  summary.release();
  ask(emptySetup(201));
  await finish('solve');
  await nextCall();
  expect(solved).toEqual([200, 3, 201]);
  expect(solver.summary).toBeUndefined();
});

test('a cancelled search says so, and the next one works', async () => {
  const { solver, solved, ask, nextCall, finish } = open();
  ask(emptySetup(200));
  const cancelled = await nextCall();
  solver.cancel();
  cancelled.release();
  expect(solver.answer).toEqual({ state: 'stopped', reason: 'The search was cancelled.' });
  ask(emptySetup(202));
  await finish('solve');
  await nextCall();
  expect(solved).toEqual([202]);
});

test.each([
  [['00', '00'], false],
  [['000', '010', '000'], true],
  [['01', '11'], false],
])('whether %j has several shortest paths is %s', (rows, hasTies) => {
  expect(summarise(engine, setupFrom(gridFromRows(rows), 'eight')).hasTies).toBe(hasTies);
});

test.each([true, false])('the first path sets off towards the goal (narrow: %s)', (isNarrow) => {
  const setup = openingSetup(isNarrow);
  const { path } = solve(engine, setup, BFS).run;
  const gaps = Array.from(path.subarray(0, 5), (cell) =>
    cellAt(setup.grid, cell).map((index, axis) => Math.abs(index - setup.goal[axis])),
  );
  expect(gaps).toEqual([0, 1, 2, 3, 4].map((moves) => gaps[0].map((gap) => gap - moves)));
});
