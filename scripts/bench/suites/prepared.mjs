// Queries on a prepared grid, beside l1-path-finder.

import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import { checkAnswer, loadLibrary } from '../library.mjs';
import { readMaps } from '../maps.mjs';
import { bestTimes, bytesText, geometricMean, numberText, timed, timeText } from '../measure.mjs';

/** @import { FlatGrid } from '../library.mjs' */
/** @import { Query } from '../maps.mjs' */

/** Everything measured is kept alive, or freeing one would lower the reading for the next. */
const planners = [];

function javascriptBytes() {
  // Collect twice, because a buffer is freed only after the collection that finds it unused.
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** @param {FlatGrid} grid */
function plannerFor({ rows, cols, cells }) {
  return createPlanner(ndarray(cells, [rows, cols]));
}

/**
 * A grid builds its graph at the first query that needs it, so the longest one is asked.
 * @param {import('ringwalk').Ringwalk} rw
 * @param {FlatGrid} grid
 * @param {Query[]} queries
 */
function prepareFor(rw, grid, queries) {
  const prepared = rw.prepare(grid, { moves: 4 });
  const { start, goal } = queries.reduce((a, b) => (a.length >= b.length ? a : b));
  prepared.pathIndices({ start, goal });
  return prepared;
}

/**
 * The bytes that one prepared grid takes. The heap grows in steps, so this is the mean of several.
 * @param {FlatGrid} grid
 * @param {Query[]} queries
 */
async function preparedBytes(grid, queries) {
  const { rw, heapBytes } = await loadLibrary();
  const before = heapBytes();
  const kept = [];
  while (kept.length < 4 || heapBytes() - before < 8e6) kept.push(prepareFor(rw, grid, queries));
  const bytes = (heapBytes() - before) / kept.length;
  for (const prepared of kept) prepared.dispose();
  return bytes;
}

/** @param {FlatGrid} grid */
function plannerCost(grid) {
  const before = javascriptBytes();
  const { value: planner, ms } = timed(() => plannerFor(grid));
  planners.push(planner);
  return { planner, ms, bytes: javascriptBytes() - before };
}

/**
 * @param {import('ringwalk').Ringwalk} rw
 * @param {ReturnType<typeof readMaps>[number]} map
 */
async function compare(rw, { name, grid, queries }) {
  const { planner, ...peer } = plannerCost(grid);
  const { value: prepared, ms } = timed(() => prepareFor(rw, grid, queries));
  const asked = queries.map(({ start, goal, length }) => {
    const options = { moves: /** @type {const} */ (4), start, goal };
    checkAnswer(prepared.shortestPath(options), length, grid, options);
    checkAnswer(
      rw.shortestPath(grid, options),
      1 + planner.search(...start, ...goal, []),
      grid,
      options,
    );
    return options;
  });
  const [theirs, ours, indices, unprepared] = bestTimes(
    () => asked.map(({ start, goal }) => planner.search(start[0], start[1], goal[0], goal[1], [])),
    () => asked.map((options) => prepared.shortestPath(options)),
    () => asked.map((options) => prepared.pathIndices(options)),
    () => asked.map((options) => rw.shortestPath(grid, options)),
  );
  prepared.dispose();
  const bytes = await preparedBytes(grid, queries);
  return {
    ratio: ours / theirs,
    queries: [
      name,
      `${asked.length}`,
      ...[unprepared, theirs, ours].map(timeText),
      numberText(ours / theirs),
      timeText(indices),
      numberText(indices / theirs),
    ],
    preparing: [name, timeText(peer.ms), timeText(ms), bytesText(peer.bytes), bytesText(bytes)],
  };
}

/** @param {{ mapsFolder?: string }} options */
export async function run({ mapsFolder }) {
  const { rw } = await loadLibrary();
  const results = [];
  for (const map of readMaps(mapsFolder, rw.parse)) results.push(await compare(rw, map));
  const mean = numberText(geometricMean(results.map(({ ratio }) => ratio)));
  return [
    {
      id: 'prepared',
      title: 'Prepared queries beside l1-path-finder, four moves, summed for each map',
      columns: [
        'Map',
        'Queries',
        'Unprepared',
        'l1-path-finder',
        'Prepared',
        'Share of its time',
        'As indices',
        'Share',
      ],
      rows: [
        ...results.map(({ queries }) => queries),
        ['**Geometric mean** (target 1.5 or less)', '', '', '', '', `**${mean}**`, '', ''],
      ],
    },
    {
      id: 'preparing',
      title: 'The cost of preparing',
      columns: ['Map', 'Time, l1', 'Time, Ringwalk', 'Memory, l1', 'Memory, Ringwalk'],
      rows: results.map(({ preparing }) => preparing),
    },
  ];
}
