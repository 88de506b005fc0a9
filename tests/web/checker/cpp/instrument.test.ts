import { expect, test } from 'vitest';
import { tracedCopies } from '../../../../web/src/judge/languages/cpp/trace/index.ts';
import { FAULTY, FORMS } from './traced-solutions.ts';

const copiesOf = (code) => [...tracedCopies(code)];
const sitesOf = (body, above = '') =>
  copiesOf(`${above}\nint f(vector<int>& v, int a, int b) { ${body} }`)[0].read('').sites.slice(1);
const partsOf = (body, above?) =>
  sitesOf(body, above).flatMap(({ kind, text }) => (kind === 'condition' ? text : []));

test.each([FORMS, FAULTY])('no line moves: %#', (code) => {
  const returns = (text) => text.split('\n').map((line) => /\breturn\b/.test(line));
  const copies = copiesOf(code);
  expect(copies.map(({ text }) => returns(text))).toEqual([returns(code), returns(code)]);
});

test.each([
  ['if (a < b && b > a) a = 0;', ['a < b', 'b > a']],
  ['if (!(a or not b) || get<0>(t) >= 1) {}', ['a', 'not b', 'get<0>(t) >= 1']],
  ['return a<b ? a : b>a;', ['a<b', 'b>a']],
  ['int bits = a | b == 2;', []],
  ['while (a-->0) /* a comment */ if (b /* another */ >> 1) {}', ['a-->0', 'b >> 1']],
  ['array<int, (1 < 2)> c; constexpr bool d = 1 < 2; assert(a < b);', []],
])('the parts of the conditions in %s', (body, parts) => {
  expect(partsOf(body)).toEqual(parts);
});

test('a part is quoted with its macro, unless it is only a piece of one', () => {
  const macros = '#define sz(x) (int)x.size()\n#define rep(i, n) for (int i = 0; i < n; i++)';
  expect(partsOf('rep(i, 3) if (i < sz(v)) {}', macros)).toEqual(['i < 3', 'i < sz(v)']);
});

test.each([
  ['int c = a + b, d = c;', ['c', 'a', 'b', 'd'], ['c', 'd']],
  ['auto& [r, c] = v[a];', ['r', 'c', 'v', 'a'], ['r', 'c']],
  ['v[a++] = b;', ['v', 'a', 'b'], ['a']],
  ['tie(a, b) = other.v;', ['a', 'b'], ['a', 'b']],
  ['a * b;', ['a', 'b'], []],
  ['a && g(b);', ['a', 'b'], []],
  ['v.assign(a, 0);', ['v', 'a'], ['v']],
])('what %s uses and assigns', (body, names, assigns) => {
  const site = sitesOf(body).findLast(({ kind }) => kind === 'statement');
  expect(site).toMatchObject({ names, assigns });
});

test('a variable keeps the name that was written, though a macro changes it', () => {
  expect(sitesOf('auto [x, c] = p;', '#define x first')[0].assigns).toEqual(['x', 'c']);
});

test('a search through a list is known for one', () => {
  expect(sitesOf('a = find(v.begin(), v.end(), b) - v.begin();')[0].scans).toEqual(['v']);
});

test('a macro that hides a statement, and cannot be expanded, leaves nothing to trace', () => {
  const macro = '#define rep(n) for (int i##n = 0; i##n < n; i##n++)';
  expect(copiesOf(`${macro}\nint f(int a) { rep(a) { a--; } return a; }`)).toEqual([]);
});

test('a log that stops in the middle of an event is read up to there, but not a damaged one', () => {
  const [copy] = copiesOf('int f(int a) { return a; }');
  const log = "['enter']\n['step',0]\n['declare',0,0,8]\n['change',0,0,0,`4`]\n['step',1]\n['ret";
  expect(copy.read(log).steps).toEqual([
    { site: 0, frame: 0, depth: 1, set: [['a', 4]] },
    { site: 1, frame: 0, depth: 1 },
  ]);
  expect(copy.read(log.replace('`4`', '`[4`'))).toBeUndefined();
});
