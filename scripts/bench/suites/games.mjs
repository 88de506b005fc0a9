// A game's work, beside tuned JavaScript: whole fields, and the nearest of many goals.

import { deepStrictEqual } from 'node:assert';
import { fieldBaseline, nearestBaseline } from '../game-baselines.mjs';
import { randomOpenCell, scattered, seededRandom } from '../grids.mjs';
import { checkAnswer, loadLibrary } from '../library.mjs';
import { bestTimes, ratioText, timeText } from '../measure.mjs';

/** @import { Cell, FlatGrid } from '../library.mjs' */

/** Rows, columns, and how many grids. With few small ones, the processor would learn their branches. */
const SIZES = [
  [50, 80, 100],
  [256, 256, 8],
  [1025, 1025, 1],
];
const GOALS = 20;
const NEAREST_QUERIES = 40;
const { rw } = await loadLibrary();

/**
 * A cell from which most of the grid can be reached, so that there is a field to fill.
 * @param {FlatGrid} grid
 * @param {() => number} random
 */
function wellConnectedCell(grid, random) {
  const out = new Int32Array(grid.cells.length);
  for (;;) {
    const origin = randomOpenCell(grid, random);
    fieldBaseline(grid, { moves: 4, origin, isFlow: false }, out);
    if (out.filter((length) => length > 0).length > out.length / 2) return origin;
  }
}

/**
 * Throws unless the distances are the baseline's, and each step of the flow is a move downhill.
 * @param {FlatGrid} grid
 * @param {4 | 8} moves
 * @param {Cell} origin
 */
function checkFields(grid, moves, origin) {
  const lengths = fieldBaseline(
    grid,
    { moves, origin, isFlow: false },
    new Int32Array(grid.cells.length),
  );
  deepStrictEqual(rw.distances(grid, { moves, start: origin }), lengths);
  const isRight = rw.flowField(grid, { moves, goal: origin }).every((next, cell) => {
    if (lengths[cell] <= 1) return next === (lengths[cell] === 1 ? cell : -1);
    const down = Math.abs(Math.floor(next / grid.cols) - Math.floor(cell / grid.cols));
    const across = Math.abs((next % grid.cols) - (cell % grid.cols));
    return (
      lengths[next] === lengths[cell] - 1 &&
      (moves === 4 ? down + across : Math.max(down, across)) === 1
    );
  });
  if (!isRight) throw new Error(`The flow field toward ${origin} has a wrong step.`);
}

/**
 * @param {number[]} times The baseline's and ours, for `count` calls.
 * @param {number} count
 */
const figures = ([theirs, ours], count) => [
  timeText(theirs / count),
  timeText(ours / count),
  ratioText(theirs / ours),
];

/**
 * @param {FlatGrid[]} grids
 * @param {4 | 8} moves
 */
function compareFields(grids, moves) {
  const random = seededRandom(99);
  const origins = grids.map((grid) => wellConnectedCell(grid, random));
  const out = new Int32Array(grids[0].cells.length);
  for (const [i, grid] of grids.entries()) checkFields(grid, moves, origins[i]);
  return [false, true].flatMap((isFlow) => {
    const times = bestTimes(
      () => grids.map((grid, i) => fieldBaseline(grid, { moves, origin: origins[i], isFlow }, out)),
      () =>
        grids.map((grid, i) =>
          isFlow
            ? rw.flowField(grid, { moves, goal: origins[i], out })
            : rw.distances(grid, { moves, start: origins[i], out }),
        ),
    );
    return figures(times, grids.length);
  });
}

/**
 * @param {FlatGrid[]} grids
 * @param {4 | 8} moves
 */
function compareNearest(grids, moves) {
  const random = seededRandom(98);
  const queries = Array.from({ length: NEAREST_QUERIES * Math.ceil(grids.length / 10) }, (_, i) => {
    const grid = grids[i % grids.length];
    const [start, ...goals] = Array.from({ length: 1 + GOALS }, () => randomOpenCell(grid, random));
    const options = { moves, start, goals };
    const result = rw.shortestPath(grid, options);
    const goal = goals.find((cell) => `${cell}` === `${result.path.at(-1)}`) ?? goals[0];
    checkAnswer(result, nearestBaseline(grid, options).length, grid, { moves, start, goal });
    return { grid, options };
  });
  const times = bestTimes(
    () => queries.map(({ grid, options }) => nearestBaseline(grid, options).length),
    () => queries.map(({ grid, options }) => rw.shortestPath(grid, options).length),
  );
  return figures(times, queries.length);
}

export function run() {
  const cases = SIZES.flatMap(([rows, cols, count]) =>
    [0.1, 0.3].flatMap((share) => {
      const grids = Array.from({ length: count }, (_, i) => scattered(rows, cols, share, i));
      return /** @type {const} */ ([8, 4]).map((moves) => ({
        heading: [`${rows} × ${cols}`, `${100 * share}%`, moves === 8 ? 'eight' : 'four'],
        fields: compareFields(grids, moves),
        nearest: compareNearest(grids, moves),
      }));
    }),
  );
  const heading = ['Grid', 'Walls', 'Moves'];
  return [
    {
      id: 'fields',
      title: 'Fields, with `out` (target 3×)',
      columns: [
        ...heading,
        'JavaScript',
        '`distances`',
        'As fast',
        'JavaScript',
        '`flowField`',
        'As fast',
      ],
      rows: cases.map(({ heading, fields }) => [...heading, ...fields]),
    },
    {
      id: 'nearest',
      title: `The nearest of ${GOALS} goals (target 3×)`,
      columns: [...heading, 'JavaScript', 'Ringwalk', 'As fast'],
      rows: cases.map(({ heading, nearest }) => [...heading, ...nearest]),
    },
  ];
}
