import { expect, test } from 'vitest';
import { loadEngine } from '../../../web/src/engine/wasm.ts';
import { findProblem } from '../../../web/src/problems/index.ts';
import { testCaseOf } from '../../../web/src/problems/input.ts';
import { inputText, readInput } from '../../../web/src/problems/read-input.ts';
import { inputOf, seededInputs } from '../support/problem-inputs.ts';

const engine = await loadEngine();
const read = (id, text) => readInput(engine, findProblem(id), text);

test.each(['994', '542', '1926', '1293', '2290'])('%s reads what it writes', (id) => {
  const problem = findProblem(id);
  const inputs = [...seededInputs(id, 40, 2), ...seededInputs(id, 40, 10)];
  for (const input of inputs) {
    expect(read(id, inputText(problem, input))).toEqual(input);
    expect(read(id, testCaseOf(input, problem.signature))).toEqual(input);
  }
});

// biome-ignore format: one case a line.
test.each([
  ['994', 'Input: grid = [[2,1],[0,1]]\nOutput: 2\nExplanation: (row 2, column 0) rots.', [[2, 1], [0, 1]]],
  ['994', 'int[][] grid = {{2, 2}, {2, 2}};', [[2, 2], [2, 2]]],
  ['994', '\uFEFF[\r\n  [2, 1],\r\n  [0, 1]\r\n]\r\n', [[2, 1], [0, 1]]],
  ['542', 'Input: mat = [[0,1],[1,1]]\nOutput: [[0,1],[1,2]]', [[0, 1], [1, 1]]],
  ['542', '0 1 1\n1 1 1', [[0, 1, 1], [1, 1, 1]]],
  ['1293', 'Input: grid = [[0,1],[0,0]], k = 3\nOutput: 2', [[0, 1], [0, 0]], 3],
  ['1293', 'Input: grid = [[0,1],[0,0]], k = 3 Output: 2', [[0, 1], [0, 0]], 3],
  ['1293', 'grid =\n[[0,1],[0,0]]\nk =\n3', [[0, 1], [0, 0]], 3],
  ['1293', 'k = 3\ngrid = [[0,1],[0,0]]', [[0, 1], [0, 0]], 3],
  ['1293', 'shortestPath([[0,1],[0,0]], 3)', [[0, 1], [0, 0]], 3],
  ['1293', '{"grid": [[0,1],[0,0]], "k": 3}', [[0, 1], [0, 0]], 3],
  ['1926', 'maze = [["+","."],[".","."]], entrance = [1,0]\nOutput: 1', [[1, 0], [0, 0]], [1, 0]],
  ['1926', 'maze = [[“+”,“.”],[“.”,“.”]]\nentrance = (0, 1)', [[1, 0], [0, 0]], [0, 1]],
  ['1926', "char[][] maze = {{'+','.'},{'.','.'}}; int[] entrance = new int[] {1, 1};", [[1, 0], [0, 0]], [1, 1]],
])('%s reads %j', (id, text, rows, extra = undefined) => {
  expect(read(id, text)).toEqual(inputOf([rows, extra]));
});

test.each([
  [
    '994',
    '[[2,3]]',
    '"3" at line 1, column 5 is not a cell of this problem. The cells here are "0" (empty)',
  ],
  ['994', '[[2,1],[1]]', 'All rows must be equally long'],
  ['994', '[[2,1],[1,', 'cut off'],
  ['994', '', 'no list of rows'],
  ['994', '2 1\n1 1', 'no list of rows'],
  ['994', `[[${Array(11).fill(1)}]]`, 'at most 10 cells a side'],
  ['994', '[[2,1]]\n[[1,2]]', 'second grid'],
  ['1293', '[[0,0]]', 'k is missing'],
  ['1293', 'grid = [[0,0]]\nOutput: 1', 'k is missing'],
  ['1293', 'grid = [[0,0]], k = 1.5', 'one whole number'],
  ['1293', 'grid = [[0,0]], k = 1,000', 'one whole number'],
  ['1293', 'grid = [[0,0]], k = 1 + 1', 'one whole number'],
  ['1293', 'grid = [[0,0]], k =', 'one whole number'],
  ['1293', 'grid = [[0,0]], k = 1\nk = 2', 'second value'],
  ['1293', 'grid = [[0,0]], k = -1', 'k is -1'],
  ['1293', 'grid = [[0,0]], k = 4294967297', 'too large'],
  ['1926', '[["+","."]]\n[1]', 'a row and a column'],
  ['1926', '[["+","."]]\n[0,0]', 'on a wall'],
  ['1926', '[["+","."]]\n[0,2]', 'outside'],
  ['1926', '[["#","."]]\n[0,1]', '"." (open) and "+" (wall)'],
])('%s refuses %j', (id, text, cause) => {
  expect(() => read(id, text)).toThrow(cause);
});

test.each([
  ['1293', 'grid = [[0,1],[1,0]], k = 2'],
  ['1926', '[["+","."],[".","."]]\n[1,0]'],
])('%s reads or clearly refuses its text with any one character changed', (id, text) => {
  const outcomes = new Set();
  for (let at = 0; at < text.length; at++) {
    for (const put of ['', ...'[],="-2 k\n']) {
      try {
        read(id, text.slice(0, at) + put + text.slice(at + 1));
        outcomes.add('read');
      } catch (error) {
        outcomes.add(error.name);
      }
    }
  }
  expect([...outcomes].sort()).toEqual(['RingwalkError', 'read']);
});
