import { allOf } from '../common/format.ts';
import { RingwalkError } from '../engine/errors.ts';
import { MAX_PAGE_CELLS } from '../engine/grid.ts';
import { parseArguments, parseGrid } from '../engine/parsing.ts';
import type { Engine } from '../engine/wasm.ts';
import { argumentsOf, type Input, parametersOf } from './input.ts';
import type { Problem } from './problem.ts';

/**
 * Reads an input as LeetCode shows it, or as its test-case box takes it. A lone grid of 0s and 1s
 * may have any form that the playground reads. Throws a RingwalkError for text that cannot be
 * read, and for an input that the problem would never give.
 */
export function readInput(engine: Engine, problem: Problem, text: string): Input {
  const input = parseInput(engine, problem, text);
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

function parseInput(engine: Engine, problem: Problem, text: string): Input {
  const { signature, cellNames } = problem;
  const symbols = signature.grid.symbols ?? [...cellNames.keys()].join('');
  const second = signature.extra && {
    name: signature.extra.name,
    integers: signature.extra.type === 'cell' ? 2 : 1,
  };
  try {
    if (symbols === '01' && !second) {
      const { rows, cols, cells } = parseGrid(engine, text, {}, MAX_PAGE_CELLS);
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
