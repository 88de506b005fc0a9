import { escaped } from '../../board/markup.ts';
import { EXAMPLES, type ExampleName } from '../../engine/examples.ts';
import { type Engine, loadEngine } from '../../engine/wasm.ts';
import { bfsTimeline } from '../../searches/bfs/index.ts';
import { CHAPTERS } from '../contents.ts';
import { exampleRun, rippleRun } from '../engine-queries.ts';
import { Playhead, timeText } from '../film/playhead.ts';
import { scriptOf } from '../film/script.ts';
import { quotedResults } from '../quoted-results.ts';
import { picturesOf, placeholdersOf } from './figures.ts';
import { listingHtml } from './listing.ts';
import { ringChip, thumbnailOf } from './picture.ts';
import { chaptersHtml, contentsHtml, figureHtml, fill } from './template.ts';

const SOURCES = import.meta.glob<string>('../chapters/*.html', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The figures that keep one column on a phone held sideways: the players, and pairs of boards. */
const ONE_COLUMN = ['code', 'full', 'edges', 'moves', 'overwrite'];

/** Runs at build time: the engine's results, pictures and listings become plain HTML. */
export async function writePage(page: string): Promise<string> {
  const engine = await loadEngine();
  const results = quotedResults(engine);
  const five = exampleRun(engine, 'five-by-five');
  const values: Record<string, string> = {
    'listing:eight': listingHtml(bfsTimeline(five), 'The solution'),
    'listing:four': listingHtml(
      bfsTimeline(exampleRun(engine, 'four-way')),
      'The four-move solution',
    ),
    'film.time': timeText(new Playhead(scriptOf(results)).total),
    examples: examplesHtml(engine),
    rings: Array.from(five.path, (_, at) => ringChip(at + 1, five.ringStarts.length)).join(''),
    contents: contentsHtml(CHAPTERS),
  };
  for (const [name, result] of Object.entries(results)) values[name] = escaped(result);
  for (const [name, svg] of Object.entries(picturesOf(engine))) values[`picture:${name}`] = svg;
  for (const [name, placeholder] of Object.entries(placeholdersOf(engine))) {
    const look = ONE_COLUMN.includes(name) ? '' : 'two-columns';
    values[`figure:${name}`] = figureHtml(name, placeholder, look);
  }
  for (const [name, { ringStarts }] of Object.entries({ ring: five, ripple: rippleRun(engine) })) {
    for (let ring = 1; ring <= ringStarts.length; ring++) {
      values[`${name}:${ring}`] = ringChip(ring, ringStarts.length);
    }
  }
  return fill(page, {
    ...values,
    chapters: fill(chaptersHtml(CHAPTERS, SOURCES, 'Chapter'), values),
  });
}

function examplesHtml(engine: Engine): string {
  const buttons = Object.entries(EXAMPLES).map(
    ([name, { title }], index) =>
      `<button type="button" data-example="${name}" aria-pressed="${index === 0}">${thumbnailOf(exampleRun(engine, name as ExampleName))}${title}</button>`,
  );
  return buttons.join('');
}
