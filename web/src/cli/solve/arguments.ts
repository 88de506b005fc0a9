import { shown } from '../../engine/errors.ts';
import type { Cell, Options } from '../../engine/types.ts';
import type { PixelOptions } from '../../formats/pixels.ts';
import { readFlags } from '../flags.ts';
import { UsageError } from '../messages.ts';

export interface SolveRequest {
  /** "-" for standard input. */
  file: string;
  search: Options;
  reading: PixelOptions;
  count: 'cells' | 'moves';
  directions: boolean;
  json: boolean;
  show: boolean;
}

export const HELP = `Usage: ringwalk solve FILE|- [options]

Prints the length of a shortest path through a grid, in cells, or -1 if there is none.
FILE is a PNG maze, or text: an array literal, CSV or another table, contest input,
an ASCII maze, a Moving AI map or plain PBM. "-" is standard input.

Options:
  --moves 4|8        Four moves, or eight with the diagonals (default 8)
  --no-cut-corners   A diagonal move needs both cells beside it open
  --start R,C        Counted from 0 (default: the start marked in the file, or top left)
  --goal R,C         Counted from 0 (default: the goal marked in the file, or bottom right)
  --starts CELLS     Start at any of these, as in "0,0 4,2"
  --goals CELLS      End at the nearest of these
  --count moves      Count moves, which are one fewer than cells
  --directions       Also print the moves: LDDR with --moves 4, or else L DR D
  --invert           Swap open cells and walls
  --json             Print {"length", "path"} instead of just the length
  --show             Draw the grid and the path
  --cell-size N      For a PNG: the side of a cell in pixels (default 1)
  --threshold N      For a PNG: cells darker than N are walls (1 to 255, default 128)
  -h, --help         Print this text
  -v, --version      Print the version

Exit status: 0 when an answer is printed, even -1; 2 for bad input.

Example:
  echo '[[0,0,0],[1,1,0],[1,1,0]]' | ringwalk solve - --show
`;

const FLAGS = {
  moves: { type: 'string' },
  'no-cut-corners': { type: 'boolean' },
  start: { type: 'string' },
  goal: { type: 'string' },
  starts: { type: 'string', multiple: true },
  goals: { type: 'string', multiple: true },
  count: { type: 'string' },
  directions: { type: 'boolean' },
  invert: { type: 'boolean' },
  json: { type: 'boolean' },
  show: { type: 'boolean' },
  'cell-size': { type: 'string' },
  threshold: { type: 'string' },
} as const;

export function readArguments(args: string[]): SolveRequest {
  const { values, positionals } = readFlags('solve', args, FLAGS);
  const given = <T>(name: keyof typeof FLAGS, read: (flag: string, text: string) => T) =>
    values[name] === undefined ? undefined : read(`--${name}`, [values[name]].flat().join(' '));
  for (const end of ['start', 'goal'] as const) {
    if (values[end] !== undefined && values[`${end}s`] !== undefined) {
      throw new UsageError(`Both --${end} and --${end}s are given. Use only one.`);
    }
  }
  return {
    search: {
      moves: given('moves', oneOf(4, 8)),
      cutCorners: !values['no-cut-corners'],
      start: given('start', readCell),
      goal: given('goal', readCell),
      starts: given('starts', readCells),
      goals: given('goals', readCells),
    },
    reading: {
      invert: Boolean(values.invert),
      cellSize: given('cell-size', readWhole),
      threshold: given('threshold', readWhole),
    },
    count: given('count', oneOf('cells', 'moves')) ?? 'cells',
    directions: Boolean(values.directions),
    json: Boolean(values.json),
    show: Boolean(values.show),
    file: fileOf(positionals),
  };
}

function fileOf([file, extra]: string[]): string {
  if (!file) throw new UsageError('solve needs a file, or - for standard input.');
  if (extra !== undefined) {
    throw new UsageError(`solve takes one file, so ${shown(extra)} is one too many.`);
  }
  return file;
}

function oneOf<const T extends string | number>(...choices: T[]) {
  return (flag: string, text: string): T => {
    const choice = choices.find((each) => String(each) === text);
    if (choice !== undefined) return choice;
    throw new UsageError(`${flag} is ${shown(text)}. It must be ${choices.join(' or ')}.`);
  };
}

function readCell(flag: string, text: string): Cell {
  const match = text.match(/^[[(]?\s*(\d+)\s*,\s*(\d+)\s*[\])]?$/);
  if (match) return [Number(match[1]), Number(match[2])];
  throw new UsageError(
    `${flag} is ${shown(text)}. It must be ROW,COL, counted from 0, such as 0,2.`,
  );
}

function readCells(flag: string, text: string): Cell[] {
  const pair = /(\d+)\s*,\s*(\d+)/g;
  if (/^[\s,;()[\]]*$/.test(text.replace(pair, ''))) {
    return Array.from(text.matchAll(pair), ([, row, col]) => [Number(row), Number(col)]);
  }
  throw new UsageError(
    `${flag} is ${shown(text)}. It must be a list of ROW,COL, counted from 0, such as "0,2 3,1".`,
  );
}

function readWhole(flag: string, text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new UsageError(`${flag} is ${shown(text)}. It must be a whole number.`);
}
