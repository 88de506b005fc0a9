// That preparing a grid is never a trap: not for short queries, not beside the plain search, and
// not in the time that it takes.

import { baseline } from '../baseline.mjs';
import {
  diamond,
  maze,
  notched,
  randomOpenCell,
  scattered,
  seededRandom,
  wideMaze,
} from '../grids.mjs';
import { checkAnswer, loadLibrary, RULES } from '../library.mjs';
import { bestTimes, numberText, timeText } from '../measure.mjs';

/** @import { Cell, FlatGrid } from '../library.mjs' */

const SHORT_QUERIES = 500;
const LONG_QUERIES = 12;
const { rw } = await loadLibrary();

/** @param {number} share */
const walls = (share) => (/** @type {number} */ side) => scattered(side, side, share);

/** @type {Record<string, (side: number) => FlatGrid>} */
const GRIDS = {
  '0.1% walls': walls(0.001),
  '2% walls': walls(0.02),
  '30% walls': walls(0.3),
  'Maze of corridors 16 wide': (side) => wideMaze(side, 16),
  'Perfect maze': (side) => maze(side | 1),
  'Diamond-shaped room': diamond,
};

/**
 * Queries whose ends are open, ten columns apart and in rows at most ten apart.
 * @param {FlatGrid} grid
 */
function shortQueries(grid) {
  const random = seededRandom(97);
  const queries = [];
  while (queries.length < SHORT_QUERIES) {
    const start = randomOpenCell(grid, random);
    /** @type {Cell} */
    const goal = [start[0] + Math.floor(21 * random()) - 10, start[1] + 10];
    if (goal[1] < grid.cols && grid.cells[goal[0] * grid.cols + goal[1]] === 0)
      queries.push({ start, goal });
  }
  return queries;
}

/** @param {string} name */
function compareShort(name) {
  const grids = [256, 4096].map(GRIDS[name]);
  return ['eight', 'four'].map((moves) => {
    const sides = grids.map((grid) => {
      const prepared = rw.prepare(grid, RULES[moves]);
      const queries = shortQueries(grid);
      for (const ends of queries.slice(0, 10)) {
        const options = { ...RULES[moves], ...ends };
        checkAnswer(prepared.shortestPath(ends), baseline(grid, options).length, grid, options);
      }
      return { prepared, call: () => queries.map((ends) => prepared.shortestPath(ends).length) };
    });
    const [small, large] = bestTimes(...sides.map(({ call }) => call));
    for (const { prepared } of sides) prepared.dispose();
    const times = [small, large].map((ms) => timeText(ms / SHORT_QUERIES));
    return [name, moves, ...times, numberText(large / small)];
  });
}

/** @param {string} name */
function compareWithPlain(name) {
  const grid = GRIDS[name](1024);
  const prepared = rw.prepare(grid);
  const random = seededRandom(96);
  const shares = Object.values(RULES).map((rules) => {
    const queries = Array.from({ length: LONG_QUERIES }, () => {
      const options = {
        ...rules,
        start: randomOpenCell(grid, random),
        goal: randomOpenCell(grid, random),
      };
      checkAnswer(
        prepared.shortestPath(options),
        rw.shortestPath(grid, options).length,
        grid,
        options,
      );
      return options;
    });
    const [plain, ours] = bestTimes(
      () => queries.map((options) => rw.pathIndices(grid, options)),
      () => queries.map((options) => prepared.pathIndices(options)),
    );
    return numberText(ours / plain);
  });
  prepared.dispose();
  return [name, ...shares];
}

/**
 * Prepares a grid, and asks for a path that makes it build its graph: one between its first and
 * last open cells, with a wall put in the way of a direct one.
 * @param {FlatGrid} grid
 */
function preparing(grid) {
  const { cols, cells } = grid;
  /** @type {(index: number) => Cell} */
  const cellAt = (index) => [Math.floor(index / cols), index % cols];
  const [first, last] = [cells.indexOf(0), cells.lastIndexOf(0)];
  cells[first + cols] = cells[first + cols + 1] = cells[first + 2] = 1;
  return () => {
    const prepared = rw.prepare(grid);
    prepared.pathIndices({ start: cellAt(first), goal: cellAt(last) });
    prepared.dispose();
  };
}

/** @param {[string, (side: number) => FlatGrid]} entry */
function compareGrowth([name, make]) {
  const [small, large] = bestTimes(preparing(make(648)), preparing(make(2049)));
  return [name, timeText(small), timeText(large), numberText(large / small)];
}

export function run() {
  const strip = (/** @type {number} */ side) => notched(64, Math.round(side ** 2 / 65));
  return [
    {
      id: 'short',
      title: 'Prepared queries with ends ten cells apart (target 2 or less)',
      columns: ['Grid', 'Moves', '256²', '4096²', 'Times as long'],
      rows: ['2% walls', '30% walls'].flatMap(compareShort),
    },
    {
      id: 'against-plain',
      title: "A prepared query's share of a plain one's time, at 1024² (target 1.25 or less)",
      columns: ['Grid', ...Object.keys(RULES)],
      rows: Object.keys(GRIDS).map(compareWithPlain),
    },
    {
      id: 'growth',
      title: 'Preparing and a first long query, at ten times the cells (target 15 or less)',
      columns: ['Grid', '420,000 cells', '4.2 million', 'Times as long'],
      rows: Object.entries({ ...GRIDS, '64 rows, with notches in the first': strip }).map(
        compareGrowth,
      ),
    },
  ];
}
