// Inputs for the five relatives of 1091, as lists of arguments with cells as numbers.

import { readFileSync } from 'node:fs';
import { findProblem } from '../../../web/src/problems/index.ts';
import { toFlat } from './grids.ts';

export const inputOf = ([rows, extra]) => ({ grid: toFlat(rows), extra });

/** LeetCode's examples and some edge cases, with their answers. */
export const KNOWN_CASES = JSON.parse(
  readFileSync(new URL('../../fixtures/problems.json', import.meta.url), 'utf8'),
);

const range = (count) => Array.from({ length: count }, (_, index) => index);

/** The legal inputs on one grid: with each k or entrance that `choose` keeps. */
function inputsOn(problem, rows, choose = (extras) => extras) {
  const cells = rows.flatMap((row, r) => row.map((_, c) => [r, c]));
  const kinds = { cell: cells, number: range(cells.length).map((k) => k + 1) };
  const extras = kinds[problem.signature.extra?.type] ?? [undefined];
  return choose(extras)
    .map((extra) => inputOf([rows, extra]))
    .filter((input) => !problem.refusal(input));
}

/** Every legal input of up to `most` cells. */
export function* tinyInputs(id, most) {
  const problem = findProblem(id);
  const base = problem.cellNames.length;
  for (let rows = 1; rows <= most; rows++) {
    for (let cols = 1; rows * cols <= most; cols++) {
      for (let code = 0; code < base ** (rows * cols); code++) {
        const cell = (row, col) => Math.floor(code / base ** (row * cols + col)) % base;
        const grid = range(rows).map((row) => range(cols).map((col) => cell(row, col)));
        yield* inputsOn(problem, grid);
      }
    }
  }
}

/** Legal inputs with sides of up to `side`, the same each time. Most of their k are small. */
export function seededInputs(id, count, side) {
  const problem = findProblem(id);
  let seed = Number(id);
  const random = () => {
    seed = (seed * 48_271) % (2 ** 31 - 1);
    return seed / 2 ** 31;
  };
  const upTo = (most) => 1 + Math.floor(random() * most);
  const pick = (extras) => {
    const skew = typeof extras[0] === 'number' ? 6 : 1;
    return [extras[Math.floor(random() ** skew * extras.length)]];
  };
  const inputs = [];
  while (inputs.length < count) {
    const [rows, cols, density] = [upTo(side), upTo(side), random()];
    const filled = () => (random() < 0.1 ? problem.cellNames.length - 1 : 1);
    const grid = range(rows).map(() => range(cols).map(() => (random() < density ? filled() : 0)));
    inputs.push(...inputsOn(problem, grid, pick));
  }
  return inputs;
}
