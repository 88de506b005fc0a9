// Small solutions, each with how its call on a 2 × 3 grid must end, on any compiler.

import { expect } from 'vitest';

/** A solution whose body begins on line 3. */
export const method = (body, members = '') =>
  `class Solution {\npublic: int shortestPathBinaryMatrix(vector<vector<int>>& grid) {\n${body}\n}\n${members}};\n`;
const taking = (parameter) =>
  `struct Solution { int shortestPathBinaryMatrix(${parameter}) { return g.size() * g[0].size(); } };`;
const returning = (type, value) =>
  `struct Solution { ${type} shortestPathBinaryMatrix(vector<vector<int>>& g) { return ${value}; } };`;

export const SIX = method('return grid.size() * grid[0].size();');
const six = (code) => [code, { answer: 6 }];
const error = (code, line, words, exhausted = false) => [
  code,
  { kind: 'error', fault: { line, message: expect.stringMatching(words) }, exhausted },
];
const slow = (code, line) => [code, { kind: 'slow', line }];
const refused = (code, line, words) => [
  code,
  { kind: 'error', fault: { line, message: expect.stringMatching(words) } },
];

export const READINGS = {
  'Windows line ends and a byte-order mark': six(`\ufeff// a\r\n${SIX.replaceAll('\n', '\r\n')}`),
  'non-breaking spaces in a Markdown fence': six(`\`\`\`c++\n${method('return\u00a06;')}\`\`\``),
  'line numbers': six(
    method('return 2 * 3;')
      .trim()
      .split('\n')
      .map((line, index) => `${index + 1}${line}`)
      .join('\n'),
  ),
  'curly quotes': six(method('return strlen(“}{ abc”);')),
  'curly quotes in a string': six(method('return strlen("“”");')),
  'includes, pragmas and a main that needs them': six(
    `#pragma GCC target("avx2")\n#include <bits/stdc++.h>\n#include "mine.h"\n#include <nowhere.h>\n${SIX}signed main() {\n#ifdef LOCAL\nmine();\n#endif\nreturn mine(); }\nTEST(A, b) { mine(); }`,
  ),
  'a method without its class, with a helper below': six(
    'using namespace std;\nint shortestPathBinaryMatrix(vector<vector<int>>& grid) { return six(); }\nint six() { return 6; } // done',
  ),
  'a method with only its label': six(
    'public:\nint shortestPathBinaryMatrix(vector<vector<int>>& grid) { return 6; }',
  ),
  'a method that is defined outside its class': six(
    'struct Solution { static int shortestPathBinaryMatrix(vector<vector<int>>&); };\nint Solution::shortestPathBinaryMatrix(vector<vector<int>>& grid) { return 6; }',
  ),
  'earlier attempts, each with its helper': six(
    `struct Cell { int r; };\n${method('return unfinished;')}struct Cell { int c; };\n${SIX}`,
  ),
  'a class in each branch of a condition': six(`#if 1\n${SIX}#else\n${method('return 0;')}#endif`),
  'lambdas that call themselves': six(
    method(`int n = 0;
auto count = [&](this auto&& self, int left) { if (!left) return; n++; self(left - 1); };
count(3);
return [](this auto self, int k) -> int { return k ? k + self(k - 1) : 0; }(n);`),
  ),
  'LeetCode’s list and tree': six(
    `// struct ListNode { int val; };\n${method('TreeNode leaf(2), root(0, nullptr, &leaf); return root.right->val + ListNode(4).val;')}`,
  ),
  'a list of its own': six(
    `struct ListNode { int six = 6; };\n${method('return ListNode().six;')}`,
  ),
  'a helper of the same name': six(
    method(
      'return shortestPathBinaryMatrix(2, 3);',
      'int shortestPathBinaryMatrix(int a, int b) { return a * b; }',
    ),
  ),
  'a grid by value': six(taking('vector<vector<int>> g')),
  'a constant grid': six(taking('const std::vector<std::vector<int> > &g, int unused = 0')),
  'a grid of any type': six(taking('auto& g')),
  'a macro for int': six(`#define int long long\n${method('return sizeof(int) - 2;')}`),
  'a macro that redefines the library’s': six(`#define INT_MAX 6\n${method('return INT_MAX;')}`),
  'no macro of the solution before': six(method('return (INT_MAX >> 30) + sizeof(int) + 1;')),
  'macros for loops and types': six(
    `#define rep(i, n) for (int i = 0; i < (n); ++i)\n#define V(T) vector<T>\n#define line turn\n${method('V(int) all; rep(i, 2) rep(j, 3) { all.push_back(j); } return all.size();')}`,
  ),
  'code that is switched off': six(`#if 0\nit's { open\n#else\n${SIX}#endif`),
  'the lambdas for speed': six(
    `static const auto _ = [] { ios::sync_with_stdio(true); cin.tie(nullptr); return atexit([] { ofstream("display_runtime.txt") << 0; }); }();\n${method('return 6 + _;')}`,
  ),
  'an allocator of its own': six(
    `char pool[8]; void* operator new(size_t) { return pool; }\nvoid operator delete(void*) noexcept {}\n${method('return vector<int>(grid.size() + 4).size();')}`,
  ),
  'GCC’s own functions': six(method('return __gcd(12, 8) + __lg(2) + __builtin_popcount(4);')),
  'a long of 64 bits': six(method('long wide = 6L << 40; return min(wide, LONG_MAX) >> long(40);')),
  'an array of variable length': six(
    method(
      'int n = grid.size(), a[n][n + 1]; memset(a, 0, sizeof a); return sizeof a / 4 + a[1][2];',
    ),
  ),
  'every kind of statement': six(
    method(`int n = 0;
if (n) for (int x : grid[0]) n += x; else do n++; while (n < 2);
switch (n) { case 1: default: break; case 2: { n++; } }
again: if (++n < 5) goto again;
while (int left = 6 - n) n += left;
if constexpr (true) { struct Local { int get() const { return 0; } }; n += Local().get(); }
return [&](auto... more) -> int { return (n + ... + more); }(0);`),
  ),
  'a block as a value': six(method('return ({ int n = 2; n * 3; });')),
  'constant expressions': six(
    `constexpr int sum(int n) { int s = 0; for (int i = 0; i <= n; i++) s += i; return s; }\n${method('return array<int, sum(3)>().size();')}`,
  ),
  'a try and a throw that is not reached': six(
    method(
      'try { if (grid.empty()) throw invalid_argument("none"); return 6; } catch (const exception& e) { return *e.what(); }',
    ),
  ),
  'members that start at zero': six(
    method('return 6 + count + seen[99];', 'int count; bool seen[100];'),
  ),
  'a whole double': six(returning('double', '6.0')),
  'a bool': [returning('bool', 'true'), { answer: 'true' }],
  'a path of pairs': [returning('vector<pair<int, int>>', '{{0, 1}}'), { rows: [[0, 1]] }],
  'a path of structs': [
    `struct P { int r, c; };\n${returning('vector<P>', '{{0, 1}}')}`,
    { rows: [[0, 1]] },
  ],
  'no value': [returning('optional<int>', 'nullopt'), { answer: 'nullopt', rows: [] }],
  'a void': [returning('void', ''), { answer: 'nothing' }],
  printing: [
    method('cout << "é" << 1; printf(" %d", 2); int x = 6; cin >> x; return x;'),
    { answer: 6, output: 'é1 2' },
  ],
  'printing too much': [
    method('for (int i = 0; i < 900; i++) cout << "0123456789"; return 6;'),
    { answer: 6, output: expect.stringMatching(/^\d{4000}\n… /) },
  ],
};

export const FAULTS = {
  'an index past the end': error(
    method('int a = 0;\nreturn grid[2][a];'),
    4,
    /^Index out of range/,
  ),
  'a negative index': error(method('return grid[0][-1];'), 3, /^Index out of range/),
  'an index of a vector of bools': error(
    method('vector<bool> b(3);\nreturn b[3];'),
    4,
    /^Index out/,
  ),
  'an index of an array': error(
    method('int a[2][3] = {}, i = 3;\nreturn a[0][i];'),
    4,
    /^Index out of range: 3 .* int\[3\]/,
  ),
  'an index of an array of variable length': error(
    method('int n = grid.size(), a[n];\na[n] = 1; return 0;'),
    4,
    /^Index out of range: 2 /,
  ),
  'the second line of a condition': error(
    method('if (grid[0][0] == 0 &&\ngrid[0][3] == 0 &&\ngrid[0][1] == 0) return 1;\nreturn 0;'),
    4,
    /^Index out/,
  ),
  'the rest of a line that has called a helper': error(
    method('return grid[0][three()];', 'int three() {\nreturn 3; }'),
    3,
    /^Index out/,
  ),
  'a loop’s test, after its body': error(
    method('for (int i = 0; grid[0][i] < 2; i++)\ngrid[1][0]++;\nreturn 0;'),
    3,
    /^Index out/,
  ),
  'a lambda': error(
    method('auto at = [&](int i) {\nreturn grid[i]; };\nreturn at(2)[0];'),
    4,
    /^Index/,
  ),
  'a macro': error(`#define AT(r) grid[r][0]\n${method('\nreturn AT(2);')}`, 5, /^Index out/),
  'at()': error(method('\nreturn grid.at(2)[0];'), 4, /^An exception was thrown: .*vector/),
  'the front of an empty queue': error(
    method('queue<int> q;\nreturn q.front();'),
    4,
    /q\.front\(\) was called while q is empty/,
  ),
  'a pop from an empty queue': error(method('queue<int> q;\nq.pop(); return 0;'), 4, /q\.pop\(\)/),
  'the top of an empty heap': error(
    method('priority_queue<int> h;\nreturn h.top();'),
    4,
    /h\.top\(\)/,
  ),
  'one of two queues': error(
    method('queue<int> a, b; a.push(1);\nreturn a.front() + b.front();'),
    4,
    /^Empty container: this line/,
  ),
  'a null pointer': error(method('pair<int, int>* p = nullptr;\nreturn p->second;'), 4, /^Null/),
  'a signed overflow': error(
    method('int far = INT_MAX;\nreturn far + 1;'),
    4,
    /^Signed overflow: 2147483647 \+ 1 does not fit in int\.$/,
  ),
  'a signed overflow of 64 bits': error(
    method('long long far = -5e18;\nreturn (far *= 3) > 0;'),
    4,
    /-5000000000000000000 \* 3 does not fit in long long/,
  ),
  'a division by zero': error(method('\nreturn 1 / grid[0][0];'), 4, /^Division by zero/),
  'a missing return': error(method('if (grid.empty()) return 1;\n'), 5, /^Missing return/),
  'an empty function': error(method(''), 2, /^Missing return/),
  'a bool without a value': error(method('bool seen[2];\nreturn seen[1] ? 1 : 2;'), 4, /bool/),
  'a failed assertion': error(method('\nassert(grid.empty()); return 0;'), 4, /grid\.empty\(\)/),
  'a throw': error(method('\nthrow runtime_error("no way");'), 4, /thrown: no way$/),
  'an exit': error(method('\nexit(0);'), 4, /ends the program/),
  'an abort': error(method('\nabort();'), 4, /aborted/),
  'a second delete': error(method('int* p = new int; delete p;\ndelete p; return 0;'), 4, /freed/),
  'endless recursion': error(
    method('return down(0);', 'int down(int n) { return down(n + 1) + 1; }'),
    5,
    /^Stack overflow: the recursion goes too deep/,
    true,
  ),
  'too much memory': error(
    method('\nreturn vector<int>(200000000).size();'),
    4,
    /^Out of memory/,
    true,
  ),
  'an endless while': slow(method('\nwhile (true);'), 4),
  'an endless for': slow(method('\nfor (;;) {}'), 4),
  'an endless goto': slow(method('\nagain: goto again;'), 4),
  'an endless loop in a macro': slow(`#define forever for (;;)\n${method('\nforever {}')}`, 5),
  'recursion that branches': slow(
    method('return both(60);', 'int both(int n) { return n && (both(n - 1) | both(n - 1)); }'),
    5,
  ),
};

export const FAILED_STARTS = {
  'a fault in a global': error(
    `vector<int> none;\nint first = [] {\nreturn none[0]; }();\n${SIX}`,
    3,
    /^Index out/,
  ),
  'the first of two': refused(method('\nint a = nowhere;\nint b = neither;'), 4, /nowhere/),
  'a template': refused(
    method('struct P { int r; }; set<P> all;\nall.insert(P{1}); return 0;'),
    4,
    /^Compile error in a template that this line uses: .{20,150}$/,
  ),
  'a key with no hash': refused(
    method('\nunordered_set<pair<int, int>> seen; return 0;'),
    4,
    /has no hash for those/,
  ),
  'solutions to two problems': refused(
    SIX + SIX.replace('shortestPathBinaryMatrix', 'other'),
    6,
    /Keep one solution/,
  ),
  'a private method': refused(
    SIX.replace('public:', ''),
    2,
    /cannot be called as LeetCode.*private/,
  ),
};
