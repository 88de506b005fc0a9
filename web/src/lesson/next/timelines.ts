// What each figure of the page plays. The build takes its pictures and numbers from these too.

import { parseGrid } from '../../engine/parsing.ts';
import type { Plan } from '../../engine/recording.ts';
import type { FlatGrid, Options } from '../../engine/types.ts';
import type { Engine } from '../../engine/wasm.ts';
import { SEARCHES } from '../../searches/index.ts';
import type { Search } from '../../searches/search.ts';
import { recordTimeline, type SearchTimeline } from '../../searches/search-timeline.ts';
import { exampleRun } from '../engine-queries.ts';
import { LevelTimeline } from './level-timeline.ts';
import { pathTimeline } from './path-timeline.ts';
import { mistakeBesideRight, raceOf } from './race.ts';

export const DETOUR = `
  .........
  .....#...
  .....#...
  .S...#.G.
  .....#...
  .........
  .........`;

const FOOLS_MANHATTAN = `
  S....
  .#...
  ...#.
  .....
  ....G`;

const FOOLS_MARK_ON_PUSH = `
  S....
  .#...
  .....
  ...##
  ....G`;

export const RACE_GRIDS = {
  open: `
    ....S..........
    ...............
    ...............
    ...............
    ...............
    ...............
    ..........G....`,
  'goal-walled-in': `
    ...............
    ...............
    ..........#####
    ..S.......#....
    ..........#.G..
    ..........#....
    ..........#####`,
  'start-walled-in': `
    .....#.........
    .....#########.
    .....#.........
    S....#.########
    .....#.........
    .....#########.
    .....#G........`,
  corridor: `
    S##.###.###.##G
    .#.#.#.#.#.#.#.
    .#.#.#.#.#.#.#.
    .#.#.#.#.#.#.#.
    .#.#.#.#.#.#.#.
    .#.#.#.#.#.#.#.
    #.###.###.###.#`,
};

export type GridWithEnds = FlatGrid & Pick<Options, 'start' | 'goal'>;

function searchOn(engine: Engine, search: Search, grid: GridWithEnds): SearchTimeline {
  return recordTimeline(engine, search, grid, { start: grid.start, goal: grid.goal });
}

export function runnersOn(engine: Engine, grid: GridWithEnds): SearchTimeline[] {
  return Object.values(SEARCHES).map((search) => searchOn(engine, search, grid));
}

/** A* with one thing changed, and as it should be. */
function aStarPair(engine: Engine, picture: string, change: Partial<Plan>, labels: string[]) {
  const aStar = SEARCHES['a-star'];
  const changed: Search = { ...aStar, plan: (rules) => ({ ...aStar.plan(rules), ...change }) };
  const [wrong, right] = [changed, aStar].map((search, index) =>
    searchOn(engine, { ...search, label: labels[index] }, parseGrid(engine, picture)),
  );
  return {
    ...mistakeBesideRight(wrong, right),
    wrong: wrong.result.length,
    right: right.result.length,
  };
}

export function timelinesOf(engine: Engine) {
  const five = exampleRun(engine, 'five-by-five');
  const detour = parseGrid(engine, DETOUR);
  return {
    levels: new LevelTimeline(five),
    path: pathTimeline(five),
    'both-ends': searchOn(engine, SEARCHES['both-ends'], detour),
    'a-star': searchOn(engine, SEARCHES['a-star'], detour),
    manhattan: aStarPair(engine, FOOLS_MANHATTAN, { heuristic: 'manhattan' }, [
      'Manhattan',
      'Chebyshev',
    ]),
    'mark-on-push': aStarPair(engine, FOOLS_MARK_ON_PUSH, { marking: 'onPush' }, [
      'On push',
      'Best so far',
    ]),
    race: raceOf(runnersOn(engine, parseGrid(engine, RACE_GRIDS.open))),
  };
}

export type NextFigureName = keyof ReturnType<typeof timelinesOf>;
