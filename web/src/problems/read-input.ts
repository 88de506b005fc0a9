import { allOf } from '../common/format.ts';
import { RingwalkError } from '../engine/errors.ts';
import { cellText, MAX_PAGE_CELLS, sameCell } from '../engine/grid.ts';
import { parseArguments, parseGrid } from '../engine/parsing.ts';
import type { Cell, ParsedGrid } from '../engine/types.ts';
import type { Engine } from '../engine/wasm.ts';
import { argumentsOf, type Input, parametersOf } from './input.ts';
import type { Problem } from './problem.ts';

/** Hears what the parser had to assume. */
type NotesListener = (notes: string[]) => void;

/**
 * Reads an input as LeetCode shows it, or as its test-case box takes it. A lone grid of 0s and 1s
 * may have any form that the playground reads. Throws a RingwalkError for text that cannot be
 * read, and for an input that the problem would never give.
 */
export function readInput(
  engine: Engine,
  problem: Problem,
  text: string,
  onNotes?: NotesListener,
): Input {
  const input = parseInput(engine, problem, text, onNotes);
  const refusal = problem.refusal(input);
  if (refusal) throw new RingwalkError('bad-grid', refusal);
  return input;
}

/** An input as LeetCode's examples show it: `grid = [[0,1],[0,0]], k = 1`. */
export function inputText({ signature }: Problem, input: Input): string {
  const values = argumentsOf(input, signature);
  return parametersOf(signature)
    .map((name, place) => `${name} = ${JSON.stringify(values[place])}`)
    .join(', ');
}

function parseInput(
  engine: Engine,
  problem: Problem,
  text: string,
  onNotes?: NotesListener,
): Input {
  const { signature, cellNames } = problem;
  const symbols = signature.grid.symbols ?? [...cellNames.keys()].join('');
  const second = signature.extra && {
    name: signature.extra.name,
    integers: signature.extra.type === 'cell' ? 2 : 1,
  };
  try {
    if (symbols === '01' && !second) {
      const parsed = parseGrid(engine, text, {}, MAX_PAGE_CELLS);
      refuseOtherEnds(parsed, problem);
      onNotes?.(parsed.notes);
      const { rows, cols, cells } = parsed;
      return { grid: { rows, cols, cells } };
    }
    const { grid, extra } = parseArguments(engine, text, symbols, second);
    if (extra.length === 0) return { grid };
    return { grid, extra: extra.length === 1 ? extra[0] : [extra[0], extra[1]] };
  } catch (error) {
    if (!(error instanceof RingwalkError && error.code === 'bad-cell')) throw error;
    const cells = allOf(cellNames.map((name, value) => `"${symbols[value]}" (${name})`));
    throw new RingwalkError(error.code, `${error.message} The cells here are ${cells}.`);
  }
}

/** A problem fixes where its search begins and ends, so a mark elsewhere would be lost. */
function refuseOtherEnds(grid: ParsedGrid, { name }: Problem): void {
  const last: Cell = [grid.rows - 1, grid.cols - 1];
  const { start = [0, 0], goal = last } = grid;
  if (sameCell(start, [0, 0]) && sameCell(goal, last)) return;
  throw new RingwalkError(
    'bad-end',
    `This grid goes from ${cellText(start)} to ${cellText(goal)}, but in ${name} the ends cannot be moved. Remove those marks.`,
  );
}
