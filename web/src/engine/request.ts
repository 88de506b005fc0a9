// The library's options, which are more than those of a search that is shown.

import { grouped } from '../common/format.ts';
import { badOption, checkOptions, RingwalkError, shown } from './errors.ts';
import { MAX_CELLS, type Size, sizeText } from './grid.ts';
import { badEnd, checkEnd, isCellOf, type Rules, rulesOf } from './query.ts';
import type { Cell, FieldOptions } from './types.ts';

/** Options with their defaults filled in, checked against a grid's size. */
export interface Request {
  rules: Rules;
  /** These may be the caller's own arrays. */
  starts: Cell[];
  goals: Cell[];
  maxLength: number;
  closest: boolean;
  walkable: number[] | undefined;
  out: Int32Array | undefined;
}

export function resolveRequest(size: Size, options: FieldOptions = {}): Request {
  const {
    moves,
    cutCorners,
    start,
    starts,
    goal,
    goals,
    maxLength,
    closest = false,
    walkable,
    out,
  } = checkOptions(options, '{ moves: 4 }');
  if (typeof closest !== 'boolean')
    throw badOption('closest', closest, 'It must be true or false.');
  return {
    rules: rulesOf(moves, cutCorners),
    starts: endsOf('start', start, starts, size) ?? [[0, 0]],
    goals: endsOf('goal', goal, goals, size) ?? [[size.rows - 1, size.cols - 1]],
    maxLength: maxLength === undefined ? MAX_CELLS : checkMaxLength(maxLength),
    closest,
    walkable: walkable === undefined ? undefined : checkWalkable(walkable),
    out: out === undefined ? undefined : checkOut(out, size),
  };
}

/** A checked copy of a prepared grid's options, which later changes to them do not reach. */
export function defaultsOf(size: Size, options: FieldOptions = {}): FieldOptions {
  const { starts, goals, maxLength, closest, walkable, out } = resolveRequest(size, options);
  const copy = (ends: Cell[]) => ends.map(([row, col]): Cell => [row, col]);
  const { moves, cutCorners } = options;
  return {
    moves,
    cutCorners,
    starts: copy(starts),
    goals: copy(goals),
    maxLength,
    closest,
    walkable: walkable?.slice(),
    out,
  };
}

/** Either of `start` and `starts` replaces the default for both, and likewise for goals. */
export function withDefaults(defaults: FieldOptions, options: FieldOptions = {}): FieldOptions {
  const { start, goal } = checkOptions(options, '{ moves: 4 }');
  const {
    moves = defaults.moves,
    cutCorners = defaults.cutCorners,
    starts = start === undefined ? defaults.starts : undefined,
    goals = goal === undefined ? defaults.goals : undefined,
    maxLength = defaults.maxLength,
    closest = defaults.closest,
    walkable = defaults.walkable,
    out = defaults.out,
  } = options;
  return { moves, cutCorners, start, starts, goal, goals, maxLength, closest, walkable, out };
}

function endsOf(
  name: string,
  one: Cell | undefined,
  many: Cell[] | undefined,
  size: Size,
): Cell[] | undefined {
  if (many === undefined) return one === undefined ? undefined : [checkEnd(name, one, size)];
  if (one !== undefined) {
    throw new RingwalkError(
      'bad-option',
      `Both \`${name}\` and \`${name}s\` are given. Pass only one.`,
    );
  }
  if (!Array.isArray(many) || typeof many[0] === 'number') {
    throw new RingwalkError(
      'bad-end',
      `\`${name}s\` is ${shown(many)}. It must be an array of cells, such as [[0, 0], [2, 3]].`,
    );
  }
  for (let i = 0; i < many.length; i++) {
    if (!isCellOf(size, many[i])) throw badEnd(`${name} at \`${name}s[${i}]\``, many[i], size);
  }
  return many;
}

function checkMaxLength(maxLength: number): number {
  const isWhole = Number.isInteger(maxLength) || maxLength === Number.POSITIVE_INFINITY;
  if (isWhole && maxLength >= 0) return Math.min(maxLength, MAX_CELLS);
  throw badOption('maxLength', maxLength, 'It must be a whole number of cells, or Infinity.');
}

function checkWalkable(walkable: number[]): number[] {
  if (!Array.isArray(walkable)) {
    throw badOption(
      'walkable',
      walkable,
      'It must be an array of the values that are open, such as [0, 2].',
    );
  }
  const bad = walkable.findIndex((value) => typeof value !== 'number' || (value & 255) !== value);
  if (bad < 0) return walkable;
  throw badOption(`walkable[${bad}]`, walkable[bad], 'It must be an integer from 0 to 255.');
}

function checkOut(out: Int32Array, size: Size): Int32Array {
  if (out?.[Symbol.toStringTag] !== 'Int32Array')
    throw badOption('out', out, 'It must be an Int32Array.');
  const cells = size.rows * size.cols;
  if (out.length === cells) return out;
  throw new RingwalkError(
    'bad-option',
    `A ${sizeText(size)} grid has ${grouped(cells)} cells, but \`out\` holds ${grouped(out.length)}.`,
  );
}
