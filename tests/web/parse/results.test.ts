import { expect, test } from 'vitest';
import { parseGrid } from '../../../web/src/engine/parsing.ts';
import { loadEngine } from '../../../web/src/engine/wasm.ts';
import { load } from '../../../web/src/index.ts';
import { pictureOf, refusal } from './support.ts';

const rw = await load();
const engine = await loadEngine();

test('the result is plain data that a search takes', () => {
  const grid = rw.parse('[[0,1],[1,0]]');
  const cells = Uint8Array.of(0, 1, 1, 0);
  expect(grid).toStrictEqual({ rows: 2, cols: 2, cells, format: 'array', wall: '1', notes: [] });
  expect(rw.shortestPath(grid).length).toBe(2);
});

test('invert swaps open cells and walls, and leaves the ends open', () => {
  expect(pictureOf(rw.parse('S.#\n#.E', { invert: true }))).toBe('S10/01E');
});

test.each([
  ['0.0 1.0', '1', '0'],
  ['..#', '#', '.'],
  ['[[True, False]]', 'True', 'False'],
  ['x,,\n,,x', 'x', 'blank'],
  ['██·', '█', '·'],
  ['...', '', '.'],
  ['type octile\nheight 1\nwidth 4\nmap\n.S@T', '@ T', '. S'],
])('in %j the wall is %j, or %j when inverted', (text, wall, inverted) => {
  expect(rw.parse(text).wall).toBe(wall);
  expect(rw.parse(text, { invert: true }).wall).toBe(inverted);
});

test.each([
  ['Größe 迷宫\n0 1\nDone', ['Skipped "Größe 迷宫" at line 1.', 'Skipped "Done" at line 3.']],
  ['```\n0 1\n```', []],
  ['2 3\n001\n100', ['Read "2 3" at line 1 as the size.']],
  ['3 2\n001\n100', ['The size at line 1 gives the width first.']],
  ['0,1,2\n0,0,1', ['Skipped the column labels at line 1.']],
  ['r1,0,1\nr2,0,0', ['Skipped the first column, which labels the rows.']],
  ['maze = [[0,1]], start = [0,0]', ['Skipped "[0,0]" at line 1.']],
  ['[[0,1]]\n0 0', ['Skipped "0 0" at line 2.']],
  ['1\n0', ['Read the first line as a wall, and not as the size of a grid of one cell.']],
  ['np.array([[0,1]])', []],
  [
    'solve([[0,1]])',
    ['Read the array as it is written, without running "solve" at line 1, column 1.'],
  ],
  ['type octile\nheight 1\nwidth 1\nmap\n.', [expect.stringContaining('cuts no corners')]],
  [
    'g = [[0,1]]\ng[0][1] = 0\ng.pop()',
    [expect.stringContaining('running "g[0][1] = 0" at line 2')],
  ],
  ['g = [[0,1]]\ng.pop()', [expect.stringContaining('without running "g.pop()" at line 2')]],
  ['g = [[0,1]]\nprint(g.T, reversed(g))\nsolve(g=g)\ng[0][0] == g[m - 1][n - 1]', []],
  ['0,1,\n1,0,', ['Skipped the empty columns beside the cells.']],
  ['[0, 1]', ['Read the list at line 1 as a single row.']],
  ['+-+\n| |\n+-+', ['Each character of the drawing is one cell.']],
])('%j has the notes %j', (text, notes) => {
  expect(rw.parse(text).notes).toEqual(notes);
});

test.each([
  ['bad-text', 'The text is null', null, undefined],
  ['bad-text', 'The text is an object', Uint8Array.of(48), undefined],
  ['bad-text', 'zero byte at line 2, column 1', '0\n\u00000', undefined],
  ['bad-option', 'The options are true', '0', true],
  ['bad-option', '`invert` is "yes"', '0', { invert: 'yes' }],
  ['no-grid', 'no grid', '', undefined],
  ['no-grid', 'no grid', ' \t\n\t\n \n', undefined],
])('%s: %s', (code, words, text, options) => {
  expect(() => rw.parse(text, options)).toThrow(refusal(code, words));
});

const SIDE = 65_536;
const LONG_GRIDS = {
  'a row of digits': (cells) => '0'.repeat(cells),
  'a row of CSV': (cells) => '0,'.repeat(cells),
  'a row in brackets': (cells) => `[[${'0,'.repeat(cells)}]]`,
  'a column of digits': (cells) => '0\n'.repeat(cells),
  'a column in brackets': (cells) => `[${'[0],'.repeat(cells)}]`,
};

test.each(Object.entries(LONG_GRIDS))(
  '%s may be as long as the limit, and no longer',
  (_, write) => {
    expect(rw.parse(write(SIDE)).cells).toHaveLength(SIDE);
    for (const cells of [SIDE + 1, 5 * SIDE]) {
      expect(() => rw.parse(write(cells))).toThrow(refusal('too-large', '65,536 cells a side'));
    }
  },
);

test.each(['001\n100', '2 3\n001\n100', 'P1 3 2 001100', '[[0,0,1],[1,0,0]]'])(
  'a page can set a lower limit for %j',
  (text) => {
    expect(parseGrid(engine, text, {}, 6).cells).toHaveLength(6);
    expect(() => parseGrid(engine, text, {}, 5)).toThrow(refusal('too-large', 'and 5 in all'));
  },
);

test('a header past the limit takes no memory, and refusals leak none', () => {
  const refuse = () => {
    expect(() => rw.parse('P1 60000 60000 0')).toThrow('too large');
    expect(() => rw.parse(`${'01\n'.repeat(30_000)}0`)).toThrow('equally long');
  };
  refuse();
  const before = engine.heapBytes;
  for (let i = 0; i < before / 400_000; i++) refuse();
  expect(engine.heapBytes).toBe(before);
});
