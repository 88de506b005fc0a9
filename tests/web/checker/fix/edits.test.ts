import { describe, expect, test } from 'vitest';
import { FAMILIES } from '../../../../web/src/judge/fix/edits/index.ts';
import { cpp, editsFor, java, js, py, slip } from './slips.ts';

const on = (problem, [language, text]) => [language, text, problem];

// In each text, «wrong¦right» marks what the edit must change. All else must stay as it is.
const CASES = {
  operators: {
    'bounds that look like a template': cpp('if (r<n and c«>¦>=»0) return 1;'),
    '`>` after `&&`, which the C++ grammar misreads': cpp('if (r < n && c «>¦>=» 0) return 1;'),
    '`and` in C++ that spells it out': cpp('if (g[0][0] «and¦or» not r) return 1;'),
    'a sum that changes the entry': java('int used = cur[2] «+=¦+» g[r][c];'),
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
    'the start of a loop that a macro writes': [
      'cpp',
      `#define rep(i,a,b) for(int i=a;i<b;i++)\n${cpp('rep(k,«1¦0»,4) h(k);')[1]}`,
    ],
    'an infinity that overflows': cpp('vector<int> d(n, «INT_MAX¦INT_MAX / 2»);'),
    'a count from 0': py('q = [(0, 0, «0¦1»)]'),
    'a missing `+ 1`, spaced as the code spaces it': py('m = n-1\nreturn d«¦+1»'),
    'two ranges that stop short': py(
      'for a in range(-1, «1¦2»):\n  for b in range(-1, «1¦2»): pass',
    ),
    'a string for a number': js("return g[0][0] === «'1'¦1»;"),
  },
  names: {
    'a local that hides a field': [
      'cpp',
      'class S {\n  int n;\n  int f(int g) {\n    «int ¦»n = g;\n  }\n};',
    ],
    'a sibling in a structured binding': cpp('for (auto [dr, dc] : D) h(r + dr, c + «dr¦dc»);'),
    'swapped sizes in a declaration that reads as a function': cpp('vector<int> d(«a, b¦b, a»);'),
    'a sibling': js('for (const [dr, dc] of D) h(r + dr, c + «dr¦dc»);'),
    'a misspelling': py('visited = set()\nreturn «visted¦visited»'),
    'swapped indices': js('return g[«c][r¦r][c»];'),
    'the old cell for the new': py('r, c, a, b = p\nif g[r][c] < g[a][b]:\n  s.add((«r, c¦a, b»))'),
    'a missing `nonlocal`': py('best = 9\ndef h(d):\n«¦  nonlocal best\n»  best = min(best, d)'),
  },
  idioms: {
    'a second sweep that runs forwards': java(
      'for (int i = «0; i < n; i++¦n - 1; i >= 0; i--») h(i);',
    ),
    'a stack in C++': cpp('«stack¦queue»<pair<int,int>> q;\nauto [r, c] = q.«top¦front»();'),
    'a stack in Java': java(
      '«Stack¦Queue»<int[]> q = new «Stack¦LinkedList»<>();\nq.«push¦offer»(a);\nint[] b = q.«pop¦poll»();',
    ),
    'a heap with the largest first': cpp('priority_queue<P«¦, vector<P>, greater<P>»> q;'),
    'a table that is passed by value': [
      'cpp',
      'void h(int r, vector<vector<int>>«¦&» seen) {}\nint f(int g) { return 1; }',
    ],
    'a static field': [
      'java',
      'class S {\n  «static ¦»Set<Integer> s = new HashSet<>();\n  int f(int[][] g) { return 1; }\n}',
    ],
    '`length` of a set': js('const s = new Set();\nwhile (s.«length¦size») h();'),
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
    'a body that lacks its braces': cpp(
      'if (a)«\n    h();\n    q.push(a);¦ {\n    h();\n    q.push(a);\n}»',
    ),
    'a `break` after the first start': py(
      'for c in row:\n  if c:\n    q.append(c)«\n    break¦»\nh()',
    ),
    '`break` for `continue`': py('for d in D:\n  if d: «break¦continue»'),
    'out of a loop, from its last line': py('while q:\n  for x in q:\n    h(x)\n  «  ¦»d += 1'),
    'into a loop': js('while (q) {\n\th();\n«}\nd++;¦\td++;\n}»'),
  },
  updates: {
    'a flag that is never lowered': cpp(
      'bool more = false;\ndo {\n«¦    more = false;\n»    if (a) more = true;\n} while (more);',
    ),
    'an entry that is never popped': cpp(
      'while (q.size()) {\n    int r = q.front().first;\n«¦    q.pop();\n»    h(r);\n}',
    ),
    'an array that is not set': cpp(
      'int d[9][9];\n«¦memset(d, -1, sizeof(d));\n»if (d[r][c] == -1) h();',
    ),
    'a table that is left at zero': java(
      'int[][] d = new int[9][9];\n«¦for (int[] cells : d) Arrays.fill(cells, Integer.MAX_VALUE / 2);\n»h(d);',
    ),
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
    'a blocked start, spaced as the code is': cpp(
      'int n=g.size();\n«¦if(g[0][0] == 1) return -1;\n»if(n) h();',
    ),
    'a blocked start': py('n = len(g)\n«¦if g[0][0] == 1:\n  return -1\n»h(n)'),
    'a blocked goal': js(
      'const n = g.length;\nif (g[0][0]«¦ || g[n - 1][n - 1] === 1») return -1;',
    ),
    'no answer without a path, in code without semicolons': js('h(g)«¦\nreturn -1»'),
    '`break` at the goal': py('while q:\n  d += 1\n  if done: «break¦return d»'),
    'infinity for no path': py('d = inf\nreturn «¦-1 if d == inf else »d'),
  },
  marks: {
    'an entrance that is not marked': on(
      '1926',
      py("r, c = e\n«¦g[r][c] = '+'\n»while q:\n  if g[a][b] == '.': q.append((a, b))", 'e'),
    ),
    'an orange that does not rot': on(
      '994',
      java(
        'while (more) {\n    if (g[a][b] == 1) {\n«¦        g[a][b] = 2;\n»        q.add(new int[]{a, b});\n    }\n}',
      ),
    ),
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
    'a missing level loop in C++': cpp(
      'while (!q.empty()) {\n    «auto p = q.front();\n    q.pop();¦for (int left = q.size(); left > 0; left--) {\n        auto p = q.front();\n        q.pop();\n    }»\n    d++;\n}',
    ),
    'a size that is read again': js(
      '«¦const size = q.length;\n»for (let i = 0; i < «q.length¦size»; i++) h();',
    ),
    'a missing level loop': py(
      'while q:\n  «x = q.popleft()\n  d += 1\n  h(x)¦for _ in range(len(q)):\n    x = q.popleft()\n    h(x)\n  d += 1»',
    ),
  },
  collections: {
    'a global array': [
      'cpp',
      'bool s[9][9];\nint f(int g) {\n«¦  memset(s, 0, sizeof(s));\n»  return h(s);\n}',
    ],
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
    'a comparator of the wrong part': java(
      'var q = new PriorityQueue<int[]>((a, b) -> «a[0] - b[0]¦a[2] - b[2]»);\nh(p[2]);',
    ),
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
  cells: {
    'a move that always costs 1': on('2290', py('for a, b in D:\n  s[a][b] = d + «1¦g[a][b]»')),
    'a number for a character': on('1926', cpp("if (g[r][c] == «0¦'.'») h();")),
    '"not rotten" for "fresh"': on('994', js('if (g[r][c] «!== 2¦=== 1») h();')),
  },
  sides: {
    'both sides swapped in a test': on(
      '542',
      java('int m = g.length, n = g[0].length;\nif (r < «n¦m» && c < «m¦n») h(g[r][c]);'),
    ),
    'a grid that is taken to be square': on(
      '994',
      py('n = len(g)\nif r < n and c < «n¦len(g[0])»: h(g[r][c])'),
    ),
    'the row as the remainder': cpp('int r = «p % n, c = p / n¦p / n, c = p % n»;'),
  },
  tallies: {
    'a last ring that takes a minute': on(
      '994',
      py('left = 9\nwhile q«¦ and left > 0»:\n  left -= 1'),
    ),
    'oranges that stay fresh': on(
      '994',
      cpp('int left = 9;\nwhile (a) left--;\nreturn «t¦left == 0 ? t : -1»;'),
    ),
    'no count of fresh oranges': on(
      '994',
      js('while (a) h();\n«¦if (g.some((row) => row.includes(1))) return -1;\n»return t;'),
    ),
  },
  exits: {
    'an entrance on the border': on(
      '1926',
      js(
        'for (const [r, c, d] of q) if («r === 0 || c === 0¦(r === 0 || c === 0) && d > 0») return d;',
        'e',
      ),
    ),
    'a side that is left out': on(
      '1926',
      py(
        'm, n = len(g), len(g[0])\nif r == 0 or c == 0 or r == m - 1«¦ or c == n - 1»: h(g[r][c])',
        'e',
      ),
    ),
  },
  states: {
    'a budget that all neighbours share': on(
      '1293',
      py(
        'while q:\n  r, c, left = q.pop()\n  for a in D:\n«¦    left2 = left\n»    if a: left«¦2» -= 1\n    h(left«¦2»)',
        'k',
      ),
    ),
    'a set of cells without k': on(
      '1293',
      py(
        'q = [(0, 0, k)]\ns = {(0, 0«¦, k»)}\nif (a, b«¦, left») not in s:\n  s.add((a, b«¦, left»))\n  q.append((a, b, left))',
        'k',
      ),
    ),
    'a table of cells without k': on(
      '1293',
      java(
        'boolean[][]«¦[]» s = new boolean[m][n]«¦[k + 1]»;\nif (!s[a][b]«¦[left]») q.add(new int[]{a, b, left});',
        'int k',
      ),
    ),
    'a vector of cells without k': on(
      '1293',
      cpp(
        '«vector<vector<bool>> s(m, vector<bool>(n))¦vector<vector<vector<bool>>> s(m, vector<vector<bool>>(n, vector<bool>(k + 1)))»;\nif (!s[a][b]«¦[left]») q.push({a, b, left});',
        'int k',
      ),
    ),
  },
  deques: {
    'a free move at the back': on('2290', py('while q:\n  q.«append¦appendleft»((a, b))')),
    'a plain queue': on(
      '2290',
      cpp(
        '«queue¦deque»<P> q;\nwhile (more) {\n    q.«pop¦pop_front»();\n    h(g[a][b]);\n    «q.push({a, b});¦if (g[a][b] == 0) q.push_front({a, b});\n    else q.push_back({a, b});»\n}',
      ),
    ),
  },
  directions: {
    'a range that never goes up': cpp(
      'for (int r = «row¦max(0, row - 1)»; r <= min(last, row + 1); r++) h(r);',
    ),
    'two arrays, their sizes and their count': cpp(
      'int R[«3¦4»] = {1, -1, 0«¦, 0»}, C[«3¦4»] = {0, 0, 1«¦, -1»};\nfor (int k = 0; k < «3¦4»; k++) h(k);',
    ),
    'a missing pair in Java': java('int[][] D = new int[][]{{0, 1}, {1, 0}, {0, -1}«¦, {-1, 0}»};'),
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
  test.each(Object.entries(cases))('mends %s', (_, [language, text, problem]) => {
    const { wrong, right } = slip(text);
    expect(editsFor(language, wrong, family, problem).map(({ code }) => code)).toContain(right);
  });
});

test('every family has cases', () => {
  expect(Object.keys(CASES).sort()).toEqual(Object.keys(FAMILIES).sort());
});

test('`length` of an array does not become `size`, which would only make a test false', () => {
  const [language, code] = js('const q = [];\nif (a && !q.length) q.push(a);');
  expect(editsFor(language, code).filter((edit) => edit.code.includes('size'))).toEqual([]);
});

test('comments, and the tests below a solution, are left alone', () => {
  const rest = '# 1 < 2\nprint(f([[0]]) == 1)\n';
  const edits = editsFor('python', `def f(g):\n  return g[0][0] < 1\n${rest}`);
  expect(edits.length).toBeGreaterThan(10);
  expect(edits.filter(({ code }) => !code.endsWith(rest))).toEqual([]);
});

test('code that is cut off anywhere gives edits or none, and no error', () => {
  for (const [language, text, problem] of Object.values(CASES).flatMap(Object.values)) {
    const { wrong } = slip(text);
    for (
      let end = 0;
      end < wrong.length;
      end += language === 'python' || language === 'javascript' ? 7 : 23
    ) {
      expect(
        () => editsFor(language, wrong.slice(0, end), undefined, problem),
        wrong.slice(0, end),
      ).not.toThrow();
    }
  }
});
