import { editsOf, FAMILIES } from '../../../../web/src/judge/fix/edits/index.ts';
import { Source } from '../../../../web/src/judge/fix/syntax/source.ts';
import { EDIT_TABLES } from '../../../../web/src/judge/languages/edit-tables.ts';
import { problemWithId } from '../../../../web/src/problems/index.ts';
import { FOUR_MOVES } from '../../../../web/src/problems/task.ts';

const MARKED = /«([^¦]*)¦([^»]*)»/g;

/** Reads a text in which each «wrong¦right» stands for two versions of the code. */
export function slip(text) {
  return { wrong: text.replace(MARKED, '$1'), right: text.replace(MARKED, '$2') };
}

const indented = (body, indent) => body.replace(/^/gm, indent);
const after = (extra) => (extra ? `, ${extra}` : '');

// Each makes a function of the grid `g`, and of a second argument if one is given.
export const py = (body, extra?) => [
  'python',
  `def f(g${after(extra)}):\n${indented(body, '  ')}\n`,
];
export const js = (body, extra?) => [
  'javascript',
  `function f(g${after(extra)}) {\n${indented(body, '\t')}\n}\n`,
];
export const cpp = (body, extra?) => [
  'cpp',
  `int f(vector<vector<int>>& g${after(extra)}) {\n${indented(body, '    ')}\n}\n`,
];
export const java = (body, extra?) => [
  'java',
  `int f(int[][] g${after(extra)}) {\n${indented(body, '    ')}\n}\n`,
];

/** Written out, so that these tests need no engine. The square grid has four moves, to be short. */
const FACTS = {
  1091: { corners: { oneCell: 1 } },
  994: { open: 1, fillsGrid: true },
  542: { open: 1, fillsGrid: true },
  2290: { hasFreeMoves: true },
};

export function sourceOf(language, code, id = '1091') {
  const entryLine = code.split('\n').findIndex((line) => / f\(/.test(line)) + 1;
  const usual = { problem: problemWithId(id), moves: FOUR_MOVES, open: 0, wall: 1, noPath: -1 };
  return new Source(code, EDIT_TABLES[language], { ...usual, ...FACTS[id] }, entryLine);
}

export function editsFor(language, code, family?, problem?) {
  return editsOf(sourceOf(language, code, problem), family && [FAMILIES[family]]);
}
