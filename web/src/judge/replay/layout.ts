// The ways in which code writes a cell: (r, c), [d, r, c], r * n + c, "r,c", { x, y } and so on.

import type { Size } from '../../engine/grid.ts';
import type { Cell } from '../../engine/types.ts';
import type { History } from '../trace/history.ts';
import type { Value } from '../trace/recording.ts';

const MOST_ITEMS = 6;
const MOST_FIELDS = 12;
const MOST_LEVELS = 3;
const FIXED_BASES = [100, 101, 128, 256, 1000, 1024, 10_000, 65_536];

/** The last of a list of numbers, which is a cell if the list is a path of packed cells. */
export const PATH_END = '.pathEnd';

/** The numbers in a value, by their path in it: `.0`, `.pos.1`. A bare number has the empty path. */
export type Fields = Map<string, number>;

/** `margin` is 1 where the code has put a border round the grid, so that it counts from 1. */
export type Layout =
  | { row: string; col: string; margin: number }
  /** One number, `row * base + col`. Without a fixed base, it is the width with its margins. */
  | { index: string; base?: number; margin: number };

export function fieldsOf(history: History, value: Value | undefined, step: number): Fields {
  const fields: Fields = new Map();
  const visit = (one: Value | undefined, path: string, level: number): void => {
    if (typeof one === 'number') fields.set(path, one);
    if (typeof one === 'string') visit(numbersIn(one), path, level);
    if (typeof one !== 'object' || 'text' in one || level === MOST_LEVELS) return;
    const kind = history.kindOf(one);
    if (kind === 'object' || kind === 'map') {
      for (const [key, item] of history.pairs(one, step).slice(0, MOST_ITEMS)) {
        if (typeof key === 'string') visit(item, `${path}.${key}`, level + 1);
      }
      return;
    }
    const items = history.items(one, step).slice();
    if (kind !== 'set') {
      for (const [index, item] of items.slice(0, MOST_ITEMS).entries())
        visit(item, `${path}.${index}`, level + 1);
    }
    // A list of cells is a path, whose last cell and length are what count.
    if (kind === 'set' || items.every((item) => typeof item !== 'number')) {
      visit(items.at(-1), `${path}.last`, level + 1);
      if (items.length > 0) fields.set(`${path}.length`, items.length);
    } else if (level === 0) visit(items.at(-1), PATH_END, 1);
  };
  visit(value, '', 0);
  return fields;
}

/** A dash between two digits separates them, and any other is a minus sign. */
function numbersIn(text: string): Value {
  const numbers = (text.match(/(?:^|[^\d])-\d+|\d+/g) ?? []).map((part) =>
    Number(/-?\d+/.exec(part)?.[0]),
  );
  return numbers.length === 1 ? numbers[0] : numbers;
}

/** Every layout that such fields allow, the most usual first. A row and its column are `mostApart` fields apart at most. */
export function layoutsFor(fields: Fields, mostApart = 1): Layout[] {
  const paths = [...fields.keys()]
    .filter((path) => !path.endsWith('.length'))
    .slice(0, MOST_FIELDS);
  const parentOf = (path: string) => path.slice(0, path.lastIndexOf('.'));
  const parts = paths.filter((path) => !path.endsWith(PATH_END));
  const pairs = parts
    .flatMap((row, first) => parts.map((col, second) => ({ row, col, gap: second - first })))
    .filter(
      ({ row, col, gap }) =>
        gap !== 0 && Math.abs(gap) <= mostApart && parentOf(row) === parentOf(col),
    )
    .sort((a, b) => Math.sign(b.gap) - Math.sign(a.gap) || Math.abs(a.gap) - Math.abs(b.gap));
  return [
    ...[0, 1].flatMap((margin) => [
      ...pairs.map(({ row, col }) => ({ row, col, margin })),
      ...paths.map((index) => ({ index, margin })),
    ]),
    ...paths.flatMap((index) => FIXED_BASES.map((base) => ({ index, base, margin: 0 }))),
  ];
}

export function cellIn(fields: Fields, layout: Layout, { cols }: Size): Cell | undefined {
  const { margin } = layout;
  let cell: (number | undefined)[];
  if ('row' in layout) cell = [fields.get(layout.row), fields.get(layout.col)];
  else {
    const { base = cols + 2 * margin } = layout;
    const index = fields.get(layout.index) ?? Number.NaN;
    const row = Math.floor(index / base);
    cell = [row, index - row * base];
  }
  return cell.every(Number.isInteger) ? (cell.map((part = 0) => part - margin) as Cell) : undefined;
}

export function pathsOf(layout: Layout): string[] {
  return 'row' in layout ? [layout.row, layout.col] : [layout.index];
}

/** The first of the items with the highest score, if that is above 0. */
export function bestOf<T>(
  items: Iterable<T>,
  scoreOf: (item: T) => number,
): { best: T; score: number } | undefined {
  let found: { best: T; score: number } | undefined;
  for (const item of items) {
    const score = scoreOf(item);
    if (score > (found?.score ?? 0)) found = { best: item, score };
  }
  return found;
}
