import { grouped } from '../../common/format.ts';
import { RingwalkError, shown } from '../../engine/errors.ts';
import { checkSize, MAX_PAGE_CELLS, type Size } from '../../engine/grid.ts';

/** Reads a number from a field. Thousands may be grouped, as the page itself writes them. */
export function wholeNumber(label: string, text: string, least: number, most: number): number {
  const isNumber = /^(\d+|\d{1,3}(,\d{3})+)$/.test(text.trim());
  const value = isNumber ? Number(text.replaceAll(',', '')) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw new RingwalkError(
    'bad-option',
    `${label} is ${text.trim() ? shown(text) : 'empty'}. ` +
      `It must be a whole number from ${grouped(least)} to ${grouped(most)}.`,
  );
}

export function sizeFrom(rows: string, cols: string): Size {
  const side = (label: string, text: string) => wholeNumber(label, text, 1, 2 ** 16);
  return checkSize({ rows: side('Rows', rows), cols: side('Columns', cols) }, MAX_PAGE_CELLS);
}
