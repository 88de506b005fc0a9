import { optionsOf, type Query } from '../engine/query.ts';
import type { FlatGrid } from '../engine/types.ts';
import { toLeetCode } from '../formats/write.ts';
import { SEARCHES, type SearchName } from '../searches/index.ts';

/** Attribute names and values. An empty value is a flag that is on. */
export type Attributes = Record<string, string>;

/** A larger grid would bloat the page that it is pasted into. */
export const MOST_CELLS_IN_SNIPPET = 128 * 128;

/** The iframe's greatest width. Its height is measured at this width. */
export const FRAME_WIDTH = '720px';

/** The script has no braces, because template engines and MDX would run them as code. */
const RESIZE_SCRIPT = `<script>addEventListener('message', (event) => document.querySelectorAll('iframe').forEach((frame) => frame.contentWindow === event.source && event.data?.type === 'ringwalk-height' && (frame.height = event.data.height)))</script>`;

/** The attributes that give a player this grid and query, without those that are its defaults. */
export function gridAttributes(grid: FlatGrid, query: Query): Attributes {
  const { moves, cutCorners } = optionsOf(query);
  const [start, goal] = [query.start.join(), query.goal.join()];
  return {
    grid: toLeetCode(grid),
    ...(moves === 4 && { moves: '4' }),
    ...(!cutCorners && { 'cut-corners': 'false' }),
    ...(start !== '0,0' && { start }),
    ...(goal !== `${grid.rows - 1},${grid.cols - 1}` && { goal }),
  };
}

export function widgetSnippet(root: string, attributes: Attributes, title: string): string {
  const script = `<script defer src="${escapedForTemplates(`${root}widget.js`)}"></script>`;
  const player = `<ringwalk-player${attributeText(attributes)}></ringwalk-player>`;
  if (title === '') return `${script}\n<div>${player}</div>`;
  return `${script}\n<figure>\n  ${player}\n  <figcaption>${escapedForTemplates(title)}</figcaption>\n</figure>`;
}

/** `fragment` is a share link's, and holds the grid. */
export function frameSnippet(
  root: string,
  fragment: string,
  options: Attributes,
  { title, height, resizes }: { title: string; height: number; resizes: boolean },
): string {
  const search = SEARCHES[(options.search ?? 'bfs') as SearchName];
  const query = String(new URLSearchParams(options));
  const attributes = {
    src: `${root}embed.html${query && `?${query}`}${fragment}`,
    title: title || `Shortest path on a grid (${search.label})`,
    width: '100%',
    height: String(height),
    frameborder: '0',
    loading: 'lazy',
    style: `max-width: ${FRAME_WIDTH}; border-radius: 16px`,
  };
  return `<iframe${attributeText(attributes)}></iframe>${resizes ? `\n${RESIZE_SCRIPT}` : ''}`;
}

function attributeText(attributes: Attributes): string {
  return Object.entries(attributes)
    .map(([name, value]) =>
      value === '' ? ` ${name}` : ` ${name}="${escapedForTemplates(value)}"`,
    )
    .join('');
}

const ENTITIES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' };

/** Also escapes braces, because template engines and MDX would run them as code. */
function escapedForTemplates(text: string): string {
  return text.replace(/[&<>"{}]/g, (char) => `&${ENTITIES[char] ?? `#${char.charCodeAt(0)}`};`);
}
