import { afterEach, expect, test, vi } from 'vitest';
import { loadEngine } from '../../../web/src/engine/wasm.ts';
import {
  merged,
  PROGRESS_FORMAT,
  ROUND_FORMAT,
} from '../../../web/src/lesson/practice/progress.ts';
import { ROUNDS, runFor, suits } from '../../../web/src/lesson/practice/rounds.ts';
import { PracticeStore } from '../../../web/src/lesson/practice/store.ts';
import { Attempt } from '../../../web/src/practice/attempt.ts';

const engine = await loadEngine();

/** As the first release stored it. Never change this text. */
const VERSION_1 = '{"version":1,"deals":4,"grades":{"ring-1":"perfect","pop-2":"solved"}}';

const ROUND_VERSION_1 = '{"version":1,"deal":3,"actions":[1,"hint","retry",-1]}';

function stubStorage(entries: Record<string, string | null> = {}) {
  const items = new Map(Object.entries(entries));
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  });
  return items;
}

afterEach(() => {
  vi.unstubAllGlobals();
});

test.each(ROUNDS)('$id deals fitting grids, and the same one for the same number', (round) => {
  const runs = Array.from({ length: 100 }, (_, number) => runFor(engine, round, number));
  expect(runs.filter((run) => !suits(run, round))).toEqual([]);
  expect(runs.filter((run) => run.outcome !== 'found')).toHaveLength(round.mayHaveNoPath ? 25 : 0);
  expect(new Set(runs.map((run) => run.grid.cells.join(''))).size).toBeGreaterThan(50);
  expect(runFor(engine, round, 7)).toEqual(runs[7]);
});

test('progress of version 1 is read, and written back the same', () => {
  const progress = { deals: 4, grades: { 'ring-1': 'perfect', 'pop-2': 'solved' } } as const;
  expect(PROGRESS_FORMAT.parse(VERSION_1)).toEqual(progress);
  expect(PROGRESS_FORMAT.stringify(progress)).toBe(VERSION_1);
});

test.each([null, '', '{', 'null', '7', '{"version":1,"deals":-2,"grades":{"ring-1":3}}'])(
  'damaged progress starts afresh: %s',
  (text) => {
    stubStorage({ 'ringwalk:practice': text });
    expect(new PracticeStore().progress).toEqual({ deals: 0, grades: {} });
  },
);

test('progress of a later version is not read', () => {
  const later = '{"version":2,"deals":4}';
  const items = stubStorage({ 'ringwalk:practice': later });
  const store = new PracticeStore();
  expect(store.progress.deals).toBe(0);
  store.finish(ROUNDS[0], 0, 'solved');
  store.save(ROUNDS[1], { deal: 1, actions: [] });
  expect([items.get('ringwalk:practice'), store.isSaved]).toEqual([later, false]);
});

test('merging keeps the better grade', () => {
  expect(
    merged(
      { deals: 5, grades: { a: 'perfect', b: 'solved' } },
      { deals: 2, grades: { a: 'solved', b: 'perfect', c: 'solved' } },
    ),
  ).toEqual({ deals: 5, grades: { a: 'perfect', b: 'perfect', c: 'solved' } });
});

test('an unfinished round of version 1 opens first, beside the grades', () => {
  stubStorage({ 'ringwalk:practice': VERSION_1, 'ringwalk:practice:answer-2': ROUND_VERSION_1 });
  const store = new PracticeStore();
  expect(store.openingRound.id).toBe('answer-2');
  expect(ROUND_FORMAT.stringify(store.load(store.openingRound))).toBe(ROUND_VERSION_1);
  expect(store.load(ROUNDS[0])).toEqual({ deal: 4, actions: [] });
  expect(ROUND_FORMAT.parse('{"version":1,"deal":3,"actions":[1.5]}')).toBeUndefined();
});

test.each(ROUNDS)('replaying the actions of $id restores board, reply and slips', (round) => {
  const run = runFor(engine, round, 0);
  const attempt = new Attempt(run, round.task);
  const state = ({ exercise, reply, isPerfect }) => [
    exercise.shown,
    exercise.done,
    reply,
    isPerfect,
  ];
  for (const action of [run.cells[1], 'hint', 'retry', 'hint', ...run.cells] as const) {
    attempt.act(action);
    expect(state(new Attempt(run, round.task, attempt.actions))).toEqual(state(attempt));
  }
  expect(attempt.isPerfect).toBe(false);
});
