// shortestPath beside a tuned JavaScript BFS.

import { baseline } from '../baseline.mjs';
import { comparison } from '../comparison.mjs';
import { maze, noise, spiral, targetGrids, wideMaze, withWallRow } from '../grids.mjs';
import { checkAnswer, loadLibrary, RULES } from '../library.mjs';
import { bestTimes } from '../measure.mjs';

/** @import { FlatGrid, Options } from '../library.mjs' */

const SIDE = 2049;
const { rw } = await loadLibrary();

/**
 * @param {string} name
 * @param {FlatGrid} grid
 * @param {string[]} [ruleSets]
 * @param {Options} [ends]
 */
function compare(name, grid, ruleSets = ['eight', 'four'], ends = {}) {
  return ruleSets.map((moves) => {
    const options = { ...RULES[moves], ...ends };
    const { length } = baseline(grid, options);
    checkAnswer(rw.shortestPath(grid, options), length, grid, options);
    const [theirs, ours] = bestTimes(
      () => baseline(grid, options),
      () => rw.shortestPath(grid, options),
    );
    return { name, moves, length, theirs, ours };
  });
}

export function run() {
  const grids = targetGrids(SIDE);
  const targets = grids.flatMap(([name, grid]) => compare(name, grid));
  const wound = spiral(SIDE);
  const others = [
    ...grids.flatMap(([name, grid]) => compare(name, grid, ['eight, no cutting'])),
    ...compare('30% walls, no path: cut halfway', withWallRow(noise(SIDE, 0.3), SIDE >> 1)),
    ...compare('10% walls, no path: cut at the goal', withWallRow(noise(SIDE, 0.1), SIDE - 2)),
    ...compare('Maze with short dead ends', maze(SIDE, 0.1)),
    ...compare('Maze of corridors 3 wide', wideMaze(SIDE, 3)),
    ...compare('Maze of corridors 16 wide', wideMaze(SIDE, 16)),
    ...compare('Spiral', wound.grid, undefined, { goal: wound.goal }),
  ];
  const peer = 'JavaScript';
  const title = `Beside a tuned JavaScript BFS, ${SIDE} × ${SIDE}`;
  const bars = targets.map(({ name, moves, theirs, ours }) => ({
    label: `${name}, ${moves} moves`,
    ratio: theirs / ours,
  }));
  return [
    { ...comparison({ id: 'javascript', title, peer, target: 10 }, targets), bars },
    comparison({ id: 'others', title: 'Other grids and rules of that size', peer }, others),
  ];
}
