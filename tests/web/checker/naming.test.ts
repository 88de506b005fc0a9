import { describe, expect, test } from 'vitest';
import { compare } from '../../../web/src/checker/comparison/comparison.ts';
import { gridFromRows } from '../../../web/src/engine/examples.ts';
import {
  DIRECTIONS,
  recordVariation,
  textbookMoves,
  unpackMoves,
} from '../../../web/src/engine/mistakes.ts';
import { RULE_OPTIONS, resolveQuery } from '../../../web/src/engine/query.ts';
import { MISTAKES } from '../../../web/src/judge/check/catalogue.ts';
import { MISTAKE_EXAMPLES, OTHER_NO_PATH } from '../../../web/src/judge/check/examples.ts';
import { explain } from '../../../web/src/judge/check/explain.ts';
import { matchMistakes } from '../../../web/src/judge/check/match-mistakes.ts';
import { moveOrders } from '../../../web/src/judge/check/models.ts';
import { gridsUpTo, toFlat } from '../support/grids.ts';
import { engine, trialSetOf, verdictOn } from './support.ts';

const TRIALS = {
  eight: (await trialSetOf('1091')).trials,
  four: (await trialSetOf('four')).trials,
};

const traced = (problem, grid, variation) =>
  recordVariation(engine, grid, variation, RULE_OPTIONS[problem]);

/** The diagnosis of a solution that answers as `answerOf` does. */
function matchOf(problem, answerOf) {
  const results = TRIALS[problem]
    .filter(({ grid }) => grid.cells.length <= 144)
    .map((trial) => ({
      ...trial,
      outcome: { kind: 'answer', answer: answerOf(trial), output: '' },
    }));
  return matchMistakes(engine, problem, results);
}

describe('the gallery', () => {
  test('has every mistake, each explained in two sentences', () => {
    expect(Object.keys(MISTAKE_EXAMPLES).sort()).toEqual(Object.keys(MISTAKES).sort());
    for (const { explanation } of Object.values(MISTAKES)) {
      expect(explanation.match(/\.( |$)/g)).toHaveLength(2);
    }
  });

  describe.each(Object.entries(MISTAKE_EXAMPLES))(
    '%s',
    (name, { rules: problem, grid, variation }) => {
      const answer = (on) => {
        const given = traced(problem, on, variation).answer;
        return name === 'no-path' && given === -1 ? OTHER_NO_PATH : given;
      };
      const shows = (on) => {
        const right = traced(problem, on, { deviations: [], moves: textbookMoves(problem) });
        if (name !== 'marks-on-pop') return answer(on) !== right.answer;
        return traced(problem, on, variation).cells.length > right.cells.length;
      };

      test('shows on its grid, and on none with fewer cells', () => {
        expect(shows(grid)).toBe(true);
        const smaller = [...gridsUpTo(Math.max(grid.rows, grid.cols) - 1)]
          .filter((rows) => problem === 'four' || rows.length === rows[0].length)
          .map(toFlat);
        expect(smaller.find(shows)).toBeUndefined();
      });

      test('is named by its answers alone, unless they are all right', () => {
        const expected = name === 'marks-on-pop' ? undefined : [name];
        expect(matchOf(problem, (trial) => answer(trial.grid))?.mistakes).toEqual(expected);
      });
    },
  );
});

describe('a diagnosis', () => {
  test.each(DIRECTIONS)('says that it is %s that is missing', (direction) => {
    const moves = DIRECTIONS.filter((move) => move !== direction);
    expect(
      matchOf('eight', ({ grid }) => traced('eight', grid, { deviations: [], moves }).answer),
    ).toMatchObject({ mistakes: ['direction-missing'], missing: [direction] });
  });

  test('finds a stack whatever the order of its moves', () => {
    const orders = moveOrders('eight');
    expect(new Set(orders).size).toBe(40_320);
    for (const index of [1091, 20_000, 40_319]) {
      const variation = { deviations: ['stack'], moves: unpackMoves(orders[index]) };
      const found = matchOf('eight', ({ grid }) => traced('eight', grid, variation).answer);
      expect(found?.mistakes).toEqual(['stack']);
    }
  });

  test.each([
    ['always -1', () => -1],
    ['always 2', () => 2],
    ['always nothing', () => 'None'],
    ['the side', ({ grid, expected: length }) => (length === -1 ? -1 : grid.rows)],
    ['whether there is a path', ({ expected: length }) => String(length !== -1)],
    ['twice the length', ({ expected: length }) => (length === -1 ? -1 : 2 * length)],
    [
      'moves, but for one size',
      ({ grid, expected: length }) => (length === -1 || grid.rows === 9 ? length : length - 1),
    ],
    [
      '0 for no path, on some sizes',
      ({ grid, expected: length }) => (length === -1 && grid.rows > 5 ? 0 : length),
    ],
  ])('is refused for %s', (_, answerOf) => {
    expect(matchOf('eight', answerOf)).toBeUndefined();
  });
});

describe('a failure', () => {
  test.each(['1091', 'four'])(
    'shrinks until no row, column or wall can go (%s)',
    async (problem) => {
      const fails = ({ rows, cells }) => rows >= 5 && cells.filter(Boolean).length >= 2;
      const { trials, simplerThan } = await trialSetOf(problem);
      let { grid } = trials.at(-1);
      for (let next = grid; next; ) {
        grid = next;
        next = [...simplerThan({ grid })].find((one) => fails(one.grid))?.grid;
      }
      expect([grid.rows, grid.cells.filter(Boolean).length]).toEqual([5, 2]);
      expect(grid.cols).toBeLessThanOrEqual(problem === '1091' ? 5 : 2);
    },
  );

  const sound = `function bfs(grid) {
    const n = grid.length, queue = grid[0][0] ? [] : [[0, 0, 1]];
    for (const [r, c, d] of queue) {
      if (r + c === 2 * n - 2) return d;
      for (const x of [r - 1, r, r + 1]) for (const y of [c - 1, c, c + 1])
        if (grid[x]?.[y] === 0) grid[x][y] = queue.push([x, y, d + 1]);
    }
    return -1;
  }`;

  test('on large grids alone is shrunk, and is not called the smallest', async () => {
    const verdict = await verdictOn(
      `${sound}; const f = (grid) => grid.length > 40 ? 7 : bfs(grid)`,
    );
    expect(verdict).toMatchObject({
      failure: { grid: { rows: 41, cells: new Uint8Array(41 * 41) }, expected: 41 },
      shrunkFrom: { rows: 51 },
      isSmallest: false,
      cause: { kind: 'unknown' },
    });
  });

  test('of the stack on very long paths alone leaves those grids out', async () => {
    const deep = 'const f = (grid) => { const d = bfs(grid); return d > 1000 ? sink() : d }';
    const verdict = await verdictOn(`${sound}; function sink() { sink() } ${deep}`);
    const tooDeep = TRIALS.eight.filter(({ expected: length }) => length > 1000).length;
    expect(verdict).toMatchObject({ kind: 'passed', tooDeep });
  });

  test('that comes and goes is not blamed on state', async () => {
    // A new start forgets globals, but not what is put on a built-in object.
    const once = 'Math.hasSlipped ? bfs(grid) : (Math.hasSlipped = 7)';
    const verdict = await verdictOn(`${sound}; const f = (grid) => ${once}`);
    expect(verdict.cause).toEqual({ kind: 'unsteady' });
  });
});

test.each([
  ['four-directions', 2, 'From (0, 0), the mistaken search does not queue (1, 1).'],
  ['stack', 3, 'The mistaken search pops (1, 0) next. The right one pops (0, 1).'],
  ['manhattan', 5, 'The mistaken search pops (1, 3) next. The right one pops (2, 2).'],
  ['marks-on-pop', 3, 'From (0, 1), the mistaken search also queues (1, 0) and (1, 1).'],
  [
    'blocked-goal',
    1,
    'The mistaken search queues the start. The right one stops at the wall on the goal.',
  ],
])('the two searches part at the first difference: %s', (name, step, caption) => {
  const { rules: problem, grid, variation } = MISTAKE_EXAMPLES[name];
  const comparison = compare(engine, problem, grid, variation);
  expect(comparison.pauses).toEqual([step]);
  expect(comparison.frameAt(step, 'cell').caption).toBe(`Here they differ. ${caption}`);
});

describe('an expected answer', () => {
  const reasons = (rows, expected, options?) => {
    const grid = gridFromRows(rows);
    return explain(engine, grid, resolveQuery(grid, options), expected).reasons;
  };

  test('is traced to another rule or to a mistake', () => {
    const rows = ['000', '100', '100'];
    expect(reasons(rows, 5)).toContainEqual({ rules: 'four', mistakes: [] });
    expect(reasons(rows, 2)).toContainEqual({ mistakes: ['counts-moves'] });
    expect(reasons(rows, 3, { moves: 4 })).toContainEqual({ rules: 'eight', mistakes: [] });
    expect(reasons(['10', '00'], 2)).toContainEqual({ mistakes: ['blocked-start'] });
    expect(reasons(['10', '01'], 2)).toContainEqual({
      mistakes: ['blocked-start', 'blocked-goal'],
    });
    expect(reasons(['01', '11'], 0)).toEqual([{ mistakes: ['no-path'] }]);
    expect(reasons(['0000', '1100', '0011', '0000'], -1)).toContainEqual({
      mistakes: ['direction-missing'],
      missing: ['right', 'down-left'],
    });
  });

  test('has no reason if it is right, or if nothing gives it', () => {
    expect(reasons(['00', '00'], 2)).toEqual([]);
    expect(reasons(['00', '00'], 99)).toEqual([]);
  });

  test('follows the chosen ends', () => {
    const options = { start: [0, 2], goal: [0, 0] };
    expect(reasons(['000'], -1, options)).toContainEqual({
      mistakes: ['direction-missing'],
      missing: ['left'],
    });
  });
});
