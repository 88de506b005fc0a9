import { badOption, RingwalkError, shown } from './errors.ts';
import type { Cell, FlatGrid } from './types.ts';

/** The kinds of text that `parse` tells apart. */
export type TextFormat = 'array' | 'table' | 'ascii' | 'moving-ai' | 'pbm';

export interface ParseOptions {
  /** Swaps open cells and walls. Marked ends stay open. Default false. */
  invert?: boolean;
}

export interface ParsedGrid extends FlatGrid {
  format: TextFormat;
  /** Present if the text marks it. */
  start?: Cell;
  /** Present if the text marks it. */
  goal?: Cell;
  /** What stands for a wall in the text, such as "1", "#" or "blank". Empty if there is no wall. */
  wall: string;
  /** A sentence for each thing that was skipped or settled, such as a title. */
  notes: string[];
}

/** The text as C++ takes it, once both arguments have been checked. */
export function encodeRequest(
  text: string,
  options: ParseOptions = {},
): { bytes: Uint8Array; invert: boolean } {
  if (typeof text !== 'string') {
    throw new RingwalkError('bad-text', `The text is ${shown(text)}. Pass a string.`);
  }
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new RingwalkError(
      'bad-option',
      `The options are ${shown(options)}. Pass an object, such as { invert: true }.`,
    );
  }
  const { invert = false } = options;
  if (typeof invert !== 'boolean') {
    throw badOption('invert', invert, 'It must be true or false.');
  }
  return { bytes: new TextEncoder().encode(text), invert };
}

/** The public form of what C++ returns. */
export function parsedGridOf(
  data: Omit<ParsedGrid, 'format' | 'notes'> & { format: string; notes: string },
): ParsedGrid {
  return { ...data, format: data.format as TextFormat, notes: data.notes.split('\n').slice(0, -1) };
}
