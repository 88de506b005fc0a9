import { badOption, checkOptions, RingwalkError, shown } from './errors.ts';
import { type Size, sizeText } from './grid.ts';
import type { Cell, Options } from './types.ts';

export type Rules = 'eight' | 'eightNoCut' | 'four';

/** Options with their defaults filled in, checked against a grid's size. */
export interface Query {
  rules: Rules;
  start: Cell;
  goal: Cell;
}

export const RULE_OPTIONS: Record<Rules, Options> = {
  eight: { moves: 8, cutCorners: true },
  eightNoCut: { moves: 8, cutCorners: false },
  four: { moves: 4, cutCorners: true },
};

export function optionsOf({ rules, start, goal }: Query): Options {
  return { ...RULE_OPTIONS[rules], start, goal };
}

/** Embind converts any number to an integer without complaint, so the checks are made here. */
export function resolveQuery(size: Size, options: Options = {}): Query {
  const { moves, cutCorners, start, goal } = checkOptions(options, '{ moves: 4 }');
  return {
    rules: rulesOf(moves, cutCorners),
    start: start === undefined ? [0, 0] : checkEnd('start', start, size),
    goal: goal === undefined ? [size.rows - 1, size.cols - 1] : checkEnd('goal', goal, size),
  };
}

export function rulesOf(moves = 8, cutCorners = true): Rules {
  if (moves !== 8 && moves !== 4) {
    throw badOption('moves', moves, 'It must be 8 or 4.');
  }
  if (typeof cutCorners !== 'boolean') {
    throw badOption('cutCorners', cutCorners, 'It must be true or false.');
  }
  if (moves === 4) return 'four';
  return cutCorners ? 'eight' : 'eightNoCut';
}

export function isCellOf({ rows, cols }: Size, end: Cell): boolean {
  return isPair(end) && end[0] >= 0 && end[0] < rows && end[1] >= 0 && end[1] < cols;
}

/** Returns a copy. */
export function checkEnd(name: string, end: Cell, size: Size): Cell {
  if (isCellOf(size, end)) return [end[0], end[1]];
  throw badEnd(name, end, size);
}

export function badEnd(name: string, end: Cell, size: Size): RingwalkError {
  return new RingwalkError(
    'bad-end',
    isPair(end)
      ? `The ${name} ${shown(end)} is outside the ${sizeText(size)} grid, ` +
          `which runs from [0, 0] to [${size.rows - 1}, ${size.cols - 1}].`
      : `The ${name} is ${shown(end)}. It must be [row, col], two integers.`,
  );
}

function isPair(end: Cell): boolean {
  return (
    Array.isArray(end) && end.length === 2 && Number.isInteger(end[0]) && Number.isInteger(end[1])
  );
}
