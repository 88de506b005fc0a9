import { grouped } from '../common/format.ts';
import type { ExampleName } from '../engine/examples.ts';
import { shortestPath } from '../engine/library.ts';
import type { Marking } from '../engine/recording.ts';
import { lengthOf } from '../engine/run.ts';
import type { Engine } from '../engine/wasm.ts';
import { toLeetCode } from '../formats/write.ts';
import {
  allPathsOfEmpty,
  allPathsOfFive,
  countText,
  countWorkOnEmpty,
  exampleRun,
  overwritten,
  pocketOf,
  rectangleRun,
  STEP_LIMIT,
  tiedPaths,
} from './engine-queries.ts';

export type QuotedResults = ReturnType<typeof quotedResults>;

/** Every result that the prose and the film's captions quote. */
export function quotedResults(engine: Engine) {
  const run = (name: ExampleName) => exampleRun(engine, name);
  const length = (name: ExampleName) => lengthOf(run(name));
  const paths = (side: number) => {
    const { found, complete } = allPathsOfEmpty(engine, side);
    return countText(found, complete);
  };
  const entries = (side: number, marking: Marking) => {
    const { queued, complete } = countWorkOnEmpty(engine, side, marking);
    return countText(queued, complete);
  };
  const five = run('five-by-five');
  const walk = allPathsOfFive(engine);
  let overSide = 2;
  while (countWorkOnEmpty(engine, overSide, 'onPop').complete) overSide++;

  return {
    budget: grouped(STEP_LIMIT),
    'diagonal.input': toLeetCode(run('one-diagonal').grid),
    'diagonal.length': length('one-diagonal'),
    'three.input': toLeetCode(run('three-by-three').grid),
    'three.length': length('three-by-three'),
    'three.moves': length('three-by-three') - 1,
    'blocked.input': toLeetCode(run('blocked-start').grid),
    'blocked.length': length('blocked-start'),
    'five.length': lengthOf(five),
    'five.twoBefore': lengthOf(five) - 2,
    'five.withFour': lengthOf(exampleRun(engine, 'five-by-five', 4)),
    'five.pops': five.pops,
    'five.pocket': pocketOf(five).length,
    'walk.paths': walk.found,
    'walk.visits': grouped(walk.visits),
    'walk.firstLength': walk.lengths[0],
    'walk.longest': Math.max(...walk.lengths),
    'walk.firstShortest': walk.lengths.indexOf(lengthOf(five)) + 1,
    'growth.paths2': paths(2),
    'growth.paths3': paths(3),
    'growth.paths4': paths(4),
    'growth.pops2': countWorkOnEmpty(engine, 2).pops,
    'growth.pops3': countWorkOnEmpty(engine, 3).pops,
    'growth.pops4': countWorkOnEmpty(engine, 4).pops,
    'cost.checks50': grouped(countWorkOnEmpty(engine, 50).checks),
    'cost.checks100': grouped(countWorkOnEmpty(engine, 100).checks),
    'marking.onQueue10': entries(10, 'onPush'),
    'marking.onPop10': entries(10, 'onPop'),
    'marking.onFirstPop10': entries(10, 'onFirstPop'),
    'marking.overSide': overSide,
    'four.length': length('four-way'),
    'four.withEight': lengthOf(exampleRun(engine, 'four-way', 8)),
    'four.ties': tiedPaths(engine).length,
    'four.secondCall': shortestPath(engine, overwritten(run('four-way')), { moves: 4 }).length,
    'edge.blocked': length('four-way-blocked-start'),
    'edge.noPath': length('four-way-no-path'),
    'edge.single': length('single-cell'),
    'edge.rectangle': lengthOf(rectangleRun(engine)),
  };
}
