import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { baseline } from './baseline.mjs';
import { maze, noise, seededRandom, wideMaze } from './grids.mjs';

/** @import { Cell, FlatGrid } from './library.mjs' */
/** @typedef {{ start: Cell, goal: Cell, length: number }} Query Under four moves, with a path. */

const QUERY_COUNT = 20;

/**
 * The Moving AI maps in a folder, with the queries of its queries.json or else with seeded ones.
 * Without a folder, generated maps.
 * @param {string | undefined} folder
 * @param {(text: string) => FlatGrid} parse
 */
export function readMaps(folder, parse) {
  if (folder === undefined) {
    const made = { '10% walls': noise(513, 0.1), Maze: maze(513), 'Wide maze': wideMaze(513, 16) };
    return Object.entries(made).map(([name, grid]) => ({ name, grid, queries: drawQueries(grid) }));
  }
  const names = readdirSync(folder).filter((name) => name.endsWith('.map'));
  const listing = join(folder, 'queries.json');
  /** @type {{ map: string, start: Cell, goal: Cell, lengths: { four: number } }[]} */
  const listed = existsSync(listing) ? JSON.parse(readFileSync(listing, 'utf8')) : [];
  return names.map((name) => {
    const grid = parse(readFileSync(join(folder, name), 'utf8'));
    const given = listed
      .filter(({ map, lengths }) => map === name && lengths.four > 0)
      .map(({ start, goal, lengths }) => ({ start, goal, length: lengths.four }));
    return { name, grid, queries: given.length > 0 ? given : drawQueries(grid) };
  });
}

/**
 * @param {FlatGrid} grid
 * @returns {Query[]}
 */
function drawQueries(grid) {
  const random = seededRandom();
  /** @returns {Cell} */
  const draw = () => [Math.floor(random() * grid.rows), Math.floor(random() * grid.cols)];
  const queries = [];
  for (let tries = 0; queries.length < QUERY_COUNT; tries++) {
    if (tries > 1000 * QUERY_COUNT) throw new Error('A map has too few cells that are connected.');
    const [start, goal] = [draw(), draw()];
    const { length } = baseline(grid, { moves: 4, start, goal });
    if (length > 0) queries.push({ start, goal, length });
  }
  return queries;
}
