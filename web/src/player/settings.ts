import { badOption, RingwalkError } from '../engine/errors.ts';
import { sizeText } from '../engine/grid.ts';
import { LANGUAGE_NAMES, type ListingLanguage } from '../listings/listing.ts';
import { SEARCHES } from '../searches/index.ts';
import type { SearchTimeline } from '../searches/search-timeline.ts';
import { GRAINS } from '../timeline/grains.ts';
import type { PlayerOptions } from './element.ts';

export const VIEW_NAMES = { queue: 'Queue', code: 'Code', caption: 'Caption' } as const;
export type ViewName = keyof typeof VIEW_NAMES;
export const ALL_VIEWS = Object.keys(VIEW_NAMES).join(' ');

const LANGUAGE_ALIASES: Record<string, ListingLanguage> = {
  py: 'python',
  js: 'javascript',
  'c++': 'cpp',
};

/** How a player looks and behaves, checked, with the defaults filled in. */
export type Settings = ReturnType<typeof resolveSettings>;

export function resolveSettings(options: Partial<PlayerOptions>) {
  const language = options.language ?? 'python';
  const languages = Object.keys(LANGUAGE_NAMES) as ListingLanguage[];
  const task = valueOrFlag(options.practice, 'ring');
  return {
    views: viewsIn(options.views ?? ALL_VIEWS),
    controls: oneOf('controls', options.controls ?? 'full', ['full', 'basic', 'none']),
    language: oneOf('language', LANGUAGE_ALIASES[language] ?? language, languages),
    grain: oneOf('grain', options.grain ?? 'ring', GRAINS),
    theme: oneOf('theme', options.theme ?? 'auto', ['auto', 'light', 'dark']),
    speed: speedIn(options.speed ?? 1),
    labels: flagIn('labels', options.labels ?? true),
    autoplay: flagIn('autoplay', options.autoplay ?? false),
    editable: flagIn('editable', options.editable ?? false),
    loop: valueOrFlag(options.loop, ''),
    practice: task === undefined ? undefined : oneOf('practice', task, ['ring', 'pop', 'answer']),
  };
}

/** Past this, cells would be too small to pick, and a round too long to finish. */
const LONGEST_PRACTICE_SIDE = 32;

export function checkPractice({ search, run: { grid: size } }: SearchTimeline): void {
  if (search !== SEARCHES.bfs) {
    throw new RingwalkError(
      'bad-option',
      '`practice` works only with BFS. Remove `search`, or set it to bfs.',
    );
  }
  if (Math.max(size.rows, size.cols) <= LONGEST_PRACTICE_SIDE) return;
  throw new RingwalkError(
    'too-large',
    `The grid is ${sizeText(size)}. \`practice\` takes up to ${LONGEST_PRACTICE_SIDE} cells a side.`,
  );
}

export function oneOf<const T>(name: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throw badOption(name, value, `It must be one of: ${choices.join(', ')}.`);
}

export function flagIn(name: string, value: unknown): boolean {
  if (typeof value === 'boolean') return value;
  throw badOption(name, value, 'It must be true or false.');
}

function viewsIn(text: string): Set<ViewName> {
  const names = String(text).split(/[\s,]+/);
  const views = names.filter((name) => !['', 'none', 'board'].includes(name));
  const unknown = views.find((name) => !Object.hasOwn(VIEW_NAMES, name));
  if (unknown === undefined) return new Set(views as ViewName[]);
  throw badOption('views', unknown, 'List any of queue, code and caption, or write none.');
}

function speedIn(speed: unknown): number {
  if (typeof speed === 'number' && speed > 0 && speed < Infinity) return speed;
  throw badOption('speed', speed, 'It must be a number above 0, such as 0.5 or 2.');
}

/** Reads an option that takes a value or acts as a flag. `on` is the value that true stands for. */
function valueOrFlag(value: string | boolean | undefined, on: string): string | undefined {
  const text = String(value ?? false);
  if (text === 'false') return undefined;
  return text === 'true' || text === '' ? on : text;
}
