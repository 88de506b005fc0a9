import type { ExampleName } from '../../engine/examples.ts';
import { cellAt, cellText } from '../../engine/grid.ts';
import { pathsOf } from '../../engine/study.ts';
import type { Engine } from '../../engine/wasm.ts';
import { bfsTimeline } from '../../searches/bfs/index.ts';
import { positionOfStop } from '../../timeline/grains.ts';
import { COST_SIDES, costChart } from '../charts/cost.ts';
import { entriesChart } from '../charts/entries.ts';
import { GROWTH_SIDES, growthChart } from '../charts/growth.ts';
import { lengthsChart } from '../charts/lengths.ts';
import { queueStrip } from '../charts/queue-strip.ts';
import {
  allPathsOfFive,
  countWorkOnEmpty,
  exampleRun,
  growthAt,
  rectangleRun,
  rippleRun,
  tiedPaths,
} from '../engine-queries.ts';
import type { FigureName } from '../figures/create.ts';
import { ROUNDS, runFor } from '../practice/rounds.ts';
import { lineScene, overwrittenScene, pocketOverlay, stopScene } from '../scenes.ts';
import { compassPicture, panelsHtml, pictureOf } from './picture.ts';
import type { Placeholder } from './template.ts';

/** Each live figure's title, and the picture that stands for it in print and without JavaScript. */
export function placeholdersOf(engine: Engine): Record<FigureName, Placeholder> {
  const five = exampleRun(engine, 'five-by-five');
  const four = exampleRun(engine, 'four-way');
  const walk = allPathsOfFive(engine);
  const shortest = walk.lengths.indexOf(five.path.length);
  const midway = five.ringStarts[2] + 2;
  const entries = (marking: 'onPush' | 'onPop') =>
    entriesChart(5, countWorkOnEmpty(engine, 5, marking));
  return {
    trace: ['Trace a path of your own', pictureOf(stopScene(five, 'ring', 0))],
    walk: ['Depth-first search', pictureOf(lineScene(five, 'trail', pathsOf(walk)[0]))],
    paths: [
      'Every path, one dot each',
      pictureOf(lineScene(five, 'path', five.path)) + lengthsChart(walk.lengths, shortest),
    ],
    growth: [
      'The work on empty grids',
      growthChart(GROWTH_SIDES.map((side) => growthAt(engine, side))),
    ],
    rings: ['Rings spread from the start', pictureOf(stopScene(rippleRun(engine), 'ring'))],
    queue: [
      'The queue, pop by pop',
      pictureOf(stopScene(five, 'cell', midway)) +
        queueStrip(
          five,
          bfsTimeline(five).steps.stateAt(positionOfStop(bfsTimeline(five), 'cell', midway)),
        ),
    ],
    code: [
      'The code, line by line',
      pictureOf(stopScene(exampleRun(engine, 'three-by-three'), 'ring')),
    ],
    full: [
      'The whole search',
      pictureOf({ ...stopScene(five, 'ring'), overlay: pocketOverlay(five) }),
    ],
    cost: [
      'Counted work as the grid grows',
      costChart(
        COST_SIDES.map((side) => countWorkOnEmpty(engine, side)),
        COST_SIDES.length - 1,
      ),
    ],
    marking: [
      'How often each cell is queued',
      panelsHtml(['Mark when queued', entries('onPush')], ['Mark when popped', entries('onPop')]),
    ],
    moves: [
      'One grid, two sets of moves',
      panelsHtml(
        ['Eight moves', stopScene(exampleRun(engine, 'four-way', 8), 'ring')],
        ['Four moves', stopScene(four, 'ring')],
      ),
    ],
    overwrite: [
      'The caller’s grid',
      panelsHtml(
        ['The grid passed in', overwrittenScene(four, 0)],
        ['After the search', overwrittenScene(four, four.cells.length)],
      ),
    ],
    edges: ['Edge cases with four moves', pictureOf(stopScene(rectangleRun(engine), 'ring'))],
    practice: ['Practice', pictureOf(stopScene(runFor(engine, ROUNDS[1], 0), 'ring', 1))],
  };
}

/** The pictures that never move. */
export function picturesOf(engine: Engine): Record<string, string> {
  const five = exampleRun(engine, 'five-by-five');
  const answered = (name: ExampleName) => {
    const run = exampleRun(engine, name);
    const { flags } = stopScene(run, 'ring');
    return pictureOf({ ...lineScene(run, 'path', run.path), flags }, 3);
  };
  const input = exampleRun(engine, 'three-by-three').grid;
  return {
    opening: pictureOf(stopScene(five, 'ring')),
    basics: panelsHtml(
      ['0 is open, 1 is a wall', { grid: input, digits: input.cells }],
      ['Eight moves', compassPicture()],
    ),
    'one-diagonal': answered('one-diagonal'),
    'three-by-three': answered('three-by-three'),
    'blocked-start': answered('blocked-start'),
    'recap-spread': pictureOf(stopScene(five, 'ring', 3)),
    'recap-mark': pictureOf(stopScene(five, 'ring', 5)),
    'recap-stop': pictureOf(stopScene(five, 'ring')),
    ties: tiesOf(engine),
  };
}

function tiesOf(engine: Engine): string {
  const run = exampleRun(engine, 'four-way');
  const figures = tiedPaths(engine).map((path) => {
    const isReported = path.every((cell, at) => cell === run.path[at]);
    const cells = Array.from(path, (cell) => cellText(cellAt(run.grid, cell)).replace(' ', ''));
    return `<figure class="card">${pictureOf(lineScene(run, isReported ? 'path' : 'trail', path))}<figcaption>
      <strong>${isReported ? 'The one reported' : 'Just as short'}</strong>
      <code>${cells.join(' ')}</code></figcaption></figure>`;
  });
  return figures.join('');
}
