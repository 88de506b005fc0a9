import { escaped } from '../../board/markup.ts';
import { EXAMPLES, type ExampleName } from '../../engine/examples.ts';
import { type Engine, loadEngine } from '../../engine/wasm.ts';
import { CHAPTERS } from '../contents.ts';
import { exampleRun, rippleRun } from '../engine-queries.ts';
import { Playhead, timeText } from '../film/playhead.ts';
import { scriptOf } from '../film/script.ts';
import { quotedResults } from '../quoted-results.ts';
import { picturesOf, placeholdersOf } from './figures.ts';
import { listingHtml } from './listing.ts';
import { ringChip, thumbnailOf } from './picture.ts';

const SOURCES = import.meta.glob<string>('../chapters/*.html', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The figures that keep one column on a phone held sideways: the players, and pairs of boards. */
const ONE_COLUMN = ['code', 'full', 'edges', 'moves', 'overwrite'];

/** Replaces each `{{name}}` with its value. A name that has none stops the build. */
export function fill(html: string, values: Record<string, string>): string {
  return html.replace(/\{\{(.*?)\}\}/g, (_, name: string) => {
    if (Object.hasOwn(values, name)) return values[name];
    throw new Error(
      `The lesson uses {{${name}}}, which is not among: ${Object.keys(values).join(', ')}.`,
    );
  });
}

/** Runs at build time: the engine's results, pictures and listings become plain HTML. */
export async function writeLesson(page: string): Promise<string> {
  const engine = await loadEngine();
  const results = quotedResults(engine);
  const five = exampleRun(engine, 'five-by-five');
  const values: Record<string, string> = {
    'listing:eight': listingHtml(five, 'The solution'),
    'listing:four': listingHtml(exampleRun(engine, 'four-way'), 'The four-move solution'),
    'film.time': timeText(new Playhead(scriptOf(results)).total),
    examples: examplesHtml(engine),
    rings: Array.from(five.path, (_, at) => ringChip(at + 1, five.ringStarts.length)).join(''),
    contents: CHAPTERS.map(({ id, title }) => `<li><a href="#${id}">${title}</a></li>`).join(''),
  };
  for (const [name, result] of Object.entries(results)) values[name] = escaped(result);
  for (const [name, svg] of Object.entries(picturesOf(engine))) values[`picture:${name}`] = svg;
  for (const [name, [title, still]] of Object.entries(placeholdersOf(engine))) {
    values[`figure:${name}`] =
      `<figure class="figure-card${ONE_COLUMN.includes(name) ? '' : ' two-columns'}" data-figure="${name}">
      <figcaption>${title}</figcaption>
      <div class="slot"><div class="still">${still}</div></div>
    </figure>`;
  }
  for (const [name, { ringStarts }] of Object.entries({ ring: five, ripple: rippleRun(engine) })) {
    for (let ring = 1; ring <= ringStarts.length; ring++) {
      values[`${name}:${ring}`] = ringChip(ring, ringStarts.length);
    }
  }
  return fill(page, { ...values, chapters: fill(chaptersHtml(), values) });
}

function chaptersHtml(): string {
  const sections = CHAPTERS.map(
    ({ id, title }, index) => `<section class="chapter" id="${id}" aria-labelledby="${id}-title">
      <h2 id="${id}-title"><span class="eyebrow">Chapter ${index + 1}</span> <a class="address" href="#${id}">${title}</a></h2>
      <a class="to-contents" href="#contents">↑ Contents</a>
      ${SOURCES[`../chapters/${index + 1}-${id}.html`]}
    </section>`,
  );
  // No line breaks inside "5 × 5", or just before a lone -1.
  return sections
    .join('\n')
    .replaceAll(' × ', '&nbsp;×&nbsp;')
    .replace(/\s+-1\b/g, '&nbsp;-1');
}

function examplesHtml(engine: Engine): string {
  const buttons = Object.entries(EXAMPLES).map(
    ([name, { title }], index) =>
      `<button type="button" data-example="${name}" aria-pressed="${index === 0}">${thumbnailOf(exampleRun(engine, name as ExampleName))}${title}</button>`,
  );
  return buttons.join('');
}
