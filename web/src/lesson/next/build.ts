import { escaped } from '../../board/markup.ts';
import { parseGrid } from '../../engine/parsing.ts';
import { type Engine, loadEngine } from '../../engine/wasm.ts';
import { SEARCH_NAMES, SEARCHES } from '../../searches/index.ts';
import { recordTimeline } from '../../searches/search-timeline.ts';
import { positionOfStop } from '../../timeline/grains.ts';
import { listingHtml } from '../build/listing.ts';
import { finalPicture } from '../build/picture.ts';
import { chaptersHtml, contentsHtml, figureHtml, fill } from '../build/template.ts';
import { problemsHtml } from './problems/build.ts';
import { DETOUR, type NextFigureName, RACE_GRIDS, runnersOn, timelinesOf } from './timelines.ts';

const SOURCES = import.meta.glob<string>('./sections/*.html', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** In order. An id is the section's address, so it is kept for ever. */
const SECTIONS = [
  { id: 'levels', title: 'Level by level' },
  { id: 'path', title: 'Return the path' },
  { id: 'both-ends', title: 'From both ends' },
  { id: 'a-star', title: 'A*' },
  { id: 'race', title: 'The race' },
  { id: 'problems', title: 'The next problems' },
];

const FIGURE_TITLES: Record<NextFigureName, string> = {
  levels: 'One level for each turn of the loop',
  path: 'Each cell points to its parent',
  'both-ends': 'Two searches meet in the middle',
  'a-star': 'The lowest g + h goes first',
  manhattan: 'An estimate that is too high',
  'mark-on-push': 'A mark that comes too early',
  race: 'Three searches, one pop at a time',
};

/** Runs at build time: the engine's results, pictures and listings become plain HTML. */
export async function writePage(page: string): Promise<string> {
  const engine = await loadEngine();
  const timelines = timelinesOf(engine);
  const values: Record<string, string> = {
    contents: contentsHtml(SECTIONS),
    ...problemsHtml(engine),
  };
  for (const [name, result] of Object.entries(quotedResults(engine))) {
    values[name] = escaped(result);
  }
  for (const [name, timeline] of Object.entries(timelines)) {
    const title = FIGURE_TITLES[name as NextFigureName];
    values[`figure:${name}`] = figureHtml(name, [title, finalPicture(timeline)]);
  }
  // These listings go from corner to corner, so that they can be pasted into LeetCode.
  const { grid } = timelines.levels.run;
  const listed = {
    levels: timelines.levels,
    path: timelines.path,
    'both-ends': recordTimeline(engine, SEARCHES['both-ends'], grid),
    'a-star': recordTimeline(engine, SEARCHES['a-star'], grid),
  };
  for (const { id, title } of SECTIONS.filter(({ id }) => id in listed)) {
    values[`listing:${id}`] = listingHtml(listed[id as keyof typeof listed], title);
  }
  return fill(page, { ...values, chapters: fill(chaptersHtml(SECTIONS, SOURCES, 'Step'), values) });
}

/** Every result that the text quotes. `GRID.SEARCH` is the pops of that search on that grid. */
export function quotedResults(engine: Engine): Record<string, number> {
  const { levels, path, manhattan, 'mark-on-push': markOnPush } = timelinesOf(engine);
  const waitingAt = (grain: 'ring' | 'cell', stop: number) =>
    levels.frameAt(positionOfStop(levels, grain, stop), grain).waiting ?? 0;
  const pops = Object.entries({ ...RACE_GRIDS, detour: DETOUR }).flatMap(([name, picture]) =>
    runnersOn(engine, parseGrid(engine, picture)).map(({ run }, index) => [
      `${name}.${SEARCH_NAMES[index]}`,
      run.pops,
    ]),
  );
  return {
    ...Object.fromEntries(pops),
    'levels.thirdSize': waitingAt('ring', 3),
    'levels.afterFirstPop': waitingAt('cell', levels.run.ringStarts[2] + 2),
    'path.length': path.result?.length,
    'manhattan.wrong': manhattan.wrong,
    'manhattan.right': manhattan.right,
    'markOnPush.wrong': markOnPush.wrong,
    'markOnPush.right': markOnPush.right,
  };
}
