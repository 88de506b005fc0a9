import { describe, expect, test } from 'vitest';
import { editsOf, FAMILIES } from '../../../../web/src/judge/fix/edits/index.ts';
import { Source } from '../../../../web/src/judge/fix/syntax/source.ts';
import { EDIT_TABLES } from '../../../../web/src/judge/languages/edit-tables.ts';
import { slip } from './slips.ts';

const FOUR_MOVES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const FACTS = {
  moves: FOUR_MOVES,
  open: 0,
  wall: 1,
  noPath: -1,
  problem: { isSquare: true },
  corners: { oneCell: 1 },
};

const py = (body) => ['python', `def f(g):\n${body.replace(/^/gm, '  ')}\n`];
const js = (body) => ['javascript', `function f(g) {\n${body.replace(/^/gm, '\t')}\n}\n`];

function editsFor(language, code, family) {
  const entryLine = code.split('\n').findIndex((line) => /(def|function) f\(/.test(line)) + 1;
  const source = new Source(code, EDIT_TABLES[language], FACTS, entryLine);
  return editsOf(source, family && [FAMILIES[family]]);
}

// In each text, «wrong¦right» marks what the edit must change. All else must stay as it is.
const CASES = {
  operators: {
    'a comparison in a chain': py('return 0 «<¦<=» r < n'),
    'the same comparison twice': js('return r «>¦>=» 0 && r < n && c «>¦>=» 0;'),
    '`and` for `or`, after a `not`': py('if not a «and¦or» b: return 1'),
    'a `not` that binds to one term': py('if «not ¦»a and b: return 1'),
    'a comparison for an assignment': py('g[r][c] «==¦=» 1'),
    'an assignment for a comparison': js('if (r «=¦===» 1) return 1;'),
    'a division that is not rounded': js('const r = «id / n¦Math.floor(id / n)»;'),
    'a list that is always true': js('while (q«¦.length > 0») q.pop();'),
    'an increment for a sum': js('q.push([r, d«++¦ + 1»]);'),
  },
  constants: {
    'a count from 0': py('q = [(0, 0, «0¦1»)]'),
    'a missing `+ 1`, spaced as the code spaces it': py('m = n-1\nreturn d«¦+1»'),
    'two ranges that stop short': py(
      'for a in range(-1, «1¦2»):\n  for b in range(-1, «1¦2»): pass',
    ),
    'a string for a number': js("return g[0][0] === «'1'¦1»;"),
  },
  names: {
    'a sibling': js('for (const [dr, dc] of D) h(r + dr, c + «dr¦dc»);'),
    'a misspelling': py('visited = set()\nreturn «visted¦visited»'),
    'swapped indices': js('return g[«c][r¦r][c»];'),
    'the old cell for the new': py('r, c, a, b = p\nif g[r][c] < g[a][b]:\n  s.add((«r, c¦a, b»))'),
    'a missing `nonlocal`': py('best = 9\ndef h(d):\n«¦  nonlocal best\n»  best = min(best, d)'),
  },
  idioms: {
    'the wrong end of a deque': py('x = q.«pop¦popleft»()'),
    'the wrong end of an array': js('const x = q.«pop¦shift»();'),
    'shared rows in Python': py('s = [[0] * n«] * n¦ for _ in range(n)]»'),
    'shared rows in JavaScript': js(
      'const s = «Array(n).fill([])¦Array.from({ length: n }, () => [])»;',
    ),
    'an iterator that is used up': py('D = «zip(R, C)¦list(zip(R, C))»'),
    '`in` for `of`': js('for (const d «in¦of» D) h(d);'),
  },
  statements: {
    '`break` for `continue`': py('for d in D:\n  if d: «break¦continue»'),
    'out of a loop, from its last line': py('while q:\n  for x in q:\n    h(x)\n  «  ¦»d += 1'),
    'into a loop': js('while (q) {\n\th();\n«}\nd++;¦\td++;\n}»'),
  },
  updates: {
    'an index that never moves': js(
      'let i = 0;\nwhile (i < n) {\n\tconst x = q[i];\n«¦\ti += 1;\n»\th(x);\n}',
    ),
    'a ring that is never emptied': py('b = []\nwhile a:\n  a = b«¦\n  b = []»'),
    'a flag that is never raised': js('let more = false;\nif (a) {\n\th();\n«¦\tmore = true;\n»}'),
  },
  conditions: {
    'missing lower bounds': py(
      'r, c = p\nif «¦r < 0 or c < 0 or »r >= n or c >= n: return\nh(g[r][c])',
    ),
    'a read before its bounds': py('return «g[r] and r < n¦r < n and g[r]»'),
    'a term too many': js('if (a && «b && ¦»c) h();'),
  },
  ends: {
    'a blocked start': py('n = len(g)\n«¦if g[0][0] == 1:\n  return -1\n»h(n)'),
    'a blocked goal': js(
      'const n = g.length;\nif (g[0][0]«¦ || g[n - 1][n - 1] === 1») return -1;',
    ),
    'no answer without a path, in code without semicolons': js('h(g)«¦\nreturn -1»'),
    '`break` at the goal': py('while q:\n  d += 1\n  if done: «break¦return d»'),
    'infinity for no path': py('d = inf\nreturn «¦-1 if d == inf else »d'),
  },
  marks: {
    'a mark moved from pop to push': py(
      'while q:\n  r, c = q.pop(0)\n«  s.add((r, c))\n¦»  for a, b in h(r, c):\n    if g[a][b] == 0:\n«¦      s.add((a, b))\n»      q.append((a, b))',
    ),
    'a missing mark, in a body without braces': js(
      'for (const [a, b] of D)\n\tif (g[a][b] === 0)« q.push([a, b]);¦ {\n\t\tg[a][b] = 1;\n\t\tq.push([a, b]);\n\t}»',
    ),
    'a missing mark, where the test has `?.`': js(
      'for (const [a, b] of D) {\n\tif (g[a]?.[b] !== 0) continue;\n«¦\tg[a][b] = 1;\n»\tq.push([a, b]);\n}',
    ),
    'a mark that is never read': py(
      'for a, b in D:\n  if g[a][b] == 0«¦ and (a, b) not in s»:\n    s.add((a, b))\n    q.append((a, b))',
    ),
  },
  levels: {
    'a size that is read again': js(
      '«¦const size = q.length;\n»for (let i = 0; i < «q.length¦size»; i++) h();',
    ),
    'a missing level loop': py(
      'while q:\n  «x = q.popleft()\n  d += 1\n  h(x)¦for _ in range(len(q)):\n    x = q.popleft()\n    h(x)\n  d += 1»',
    ),
  },
  collections: {
    'a list for a set': py(
      's = «[]¦set()»\nif «[r, c]¦(r, c)» not in s:\n  s.«append([r, c])¦add((r, c))»',
    ),
    'a number that many cells share': js('return g[r][c] || s.has(r «¦* g.length »+ c);'),
    'a class attribute': [
      'python',
      'class S:\n  s = set()\n  def f(self, g):\n«¦    self.s = set()\n»    h()\n',
    ],
    'a global': ['javascript', '«const s = [];\n¦»function f(g) {\n«¦  const s = [];\n»  h(s);\n}'],
  },
  priorities: {
    'an estimate that is too high': py('return d + «abs(a) + abs(b)¦max(abs(a), abs(b))»'),
    'an estimate that is spelled out': py(
      'm = len(g) - 1\nif g[r][c]: heappush(q, d + «2 * m - r - c¦max(m - r, m - c)»)',
    ),
    'a distance that is never improved': py(
      'if «D[x] == inf¦d + 1 < D[x]»:\n  D[x] = d + 1\n  heappush(q, x)',
    ),
    'a heap that is not ordered by distance': py(
      'q = [(«0, 0, 1¦1, 0, 0»)]\nwhile q:\n  «r, c, d¦d, r, c» = heappop(q)\n  heappush(q, («r, c, d + 1¦d + 1, r, c»))',
    ),
  },
  directions: {
    'a missing pair': js('const D = [[0,1],[1,0],[0,-1]«¦,[-1,0]»];'),
    'a pair that is there twice': py('D = [(0, 1), (1, 0), («1¦-1», 0), (0, -1)]'),
    'a missing call': js('h(r + 1, c);\nh(r - 1, c);\nh(r, c + 1);«¦\nh(r, c - 1);»'),
    'two lists and their count': py(
      'R = [1, -1, 0«¦, 0»]\nC = [0, 0, 1«¦, -1»]\nfor k in range(«3¦4»): pass',
    ),
    'one list of overlapping pairs': js('const D = [0, 1, 0, -1«¦, 0»];'),
  },
};

describe.each(Object.entries(CASES))('%s', (family, cases) => {
  test.each(Object.entries(cases))('mends %s', (_, [language, text]) => {
    const { wrong, right } = slip(text);
    expect(editsFor(language, wrong, family).map(({ code }) => code)).toContain(right);
  });
});

test('every family has cases', () => {
  expect(Object.keys(CASES).sort()).toEqual(Object.keys(FAMILIES).sort());
});

test('comments, and the tests below a solution, are left alone', () => {
  const rest = '# 1 < 2\nprint(f([[0]]) == 1)\n';
  const edits = editsFor('python', `def f(g):\n  return g[0][0] < 1\n${rest}`);
  expect(edits.length).toBeGreaterThan(10);
  expect(edits.filter(({ code }) => !code.endsWith(rest))).toEqual([]);
});

test('code that is cut off anywhere gives edits or none, and no error', () => {
  for (const [language, text] of Object.values(CASES).flatMap(Object.values)) {
    const { wrong } = slip(text);
    for (let end = 0; end < wrong.length; end += 7) {
      expect(() => editsFor(language, wrong.slice(0, end)), wrong.slice(0, end)).not.toThrow();
    }
  }
});
