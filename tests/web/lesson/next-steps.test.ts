import { expect, test, vi } from 'vitest';
import { loadEngine } from '../../../web/src/engine/wasm.ts';
import { quotedResults } from '../../../web/src/lesson/next/build.ts';
import { raceHistory } from '../../../web/src/lesson/next/race-history.ts';
import { timelinesOf } from '../../../web/src/lesson/next/timelines.ts';
import { lastStop, positionOfStop } from '../../../web/src/timeline/grains.ts';

const engine = await loadEngine();
const results = quotedResults(engine);
const { levels, path } = timelinesOf(engine);
const framesOf = (timeline, grain) =>
  Array.from({ length: lastStop(timeline, grain) + 1 }, (_, stop) =>
    timeline.frameAt(positionOfStop(timeline, grain, stop), grain),
  );
const popsOn = (grid) =>
  Object.fromEntries(
    ['bfs', 'both-ends', 'a-star'].map((name) => [name, results[`${grid}.${name}`]]),
  );

test.each([
  ['open', 'a-star'],
  ['goal-walled-in', 'both-ends'],
  ['start-walled-in', 'bfs'],
  ['detour', 'a-star'],
])('on the grid %s, %s wins, as the text says', (grid, winner) => {
  const { [winner]: fewest, ...others } = popsOn(grid);
  expect(fewest).toBeLessThan(Math.min(...Object.values(others)));
});

test('the other claims of the text hold', () => {
  const corridor = Object.values(popsOn('corridor'));
  expect(Math.max(...corridor) - Math.min(...corridor)).toBeLessThanOrEqual(1);
  expect(results['detour.both-ends']).toBeLessThan(results['detour.bfs']);
  expect(results['manhattan.wrong']).toBeGreaterThan(results['manhattan.right']);
  expect(results['markOnPush.wrong']).toBeGreaterThan(results['markOnPush.right']);
  expect(results['levels.afterFirstPop']).not.toBe(results['levels.thirdSize']);
});

test('size is read once for each level, while the queue changes', () => {
  const heads = framesOf(levels, 'line').filter(({ step }) => ['loop', 'next'].includes(step));
  const seen = heads.slice(0, 6).map(({ step, variables, waiting }) => {
    const { dist, size } = Object.fromEntries(variables);
    return [step, dist, size, waiting];
  });
  expect(seen).toEqual([
    ['loop', 1, 1, 1],
    ['loop', 2, 2, 2],
    ['next', 2, 2, 2],
    ['loop', 3, 3, 3],
    ['next', 3, 3, 4],
    ['next', 3, 3, 4],
  ]);
});

test('the path is walked back from the goal, one parent at a time', () => {
  const walk = framesOf(path, 'ring').filter(({ step }) => step === 'back');
  expect(walk.map(({ variables }) => variables[0][1])).toEqual(
    path.result.path.map(([row, col]) => `(${row}, ${col})`).reverse(),
  );
});

test("version 1 of the race's history still opens, and a damaged one does not", () => {
  const read = (text) => {
    vi.stubGlobal('sessionStorage', { getItem: (key) => (key === 'ringwalk:race' ? text : null) });
    return raceHistory.read();
  };
  const walls = '010'.repeat(35);
  const frozen = `{"version":1,"grids":[{"preset":"open"},{"preset":"corridor","walls":"${walls}"}]}`;
  expect(read(frozen)).toEqual({ grids: [{ preset: 'open' }, { preset: 'corridor', walls }] });
  expect(read(frozen.replace('010', ''))).toBeUndefined();
  expect(read(frozen.replace('corridor', 'cave'))).toBeUndefined();
});
