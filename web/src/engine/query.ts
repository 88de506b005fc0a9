import { badOption, checkOptions, RingwalkError, shown } from './errors.ts';
import { contains, type Size, sizeText } from './grid.ts';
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
  const { moves = 8, cutCorners = true, start, goal } = checkOptions(options, '{ moves: 4 }');
  if (moves !== 8 && moves !== 4) {
    throw badOption('moves', moves, 'It must be 8 or 4.');
  }
  if (typeof cutCorners !== 'boolean') {
    throw badOption('cutCorners', cutCorners, 'It must be true or false.');
  }
  const eight = cutCorners ? 'eight' : 'eightNoCut';
  return {
    rules: moves === 4 ? 'four' : eight,
    start: start === undefined ? [0, 0] : checkEnd('start', start, size),
    goal: goal === undefined ? [size.rows - 1, size.cols - 1] : checkEnd('goal', goal, size),
  };
}

function checkEnd(name: string, end: Cell, size: Size): Cell {
  const isPair = Array.isArray(end) && end.length === 2;
  if (!isPair || !Number.isInteger(end[0]) || !Number.isInteger(end[1])) {
    throw new RingwalkError(
      'bad-end',
      `The ${name} is ${shown(end)}. It must be [row, col], two integers.`,
    );
  }
  if (!contains(size, end)) {
    throw new RingwalkError(
      'bad-end',
      `The ${name} ${shown(end)} is outside the ${sizeText(size)} grid, ` +
        `which runs from [0, 0] to [${size.rows - 1}, ${size.cols - 1}].`,
    );
  }
  return [end[0], end[1]];
}
