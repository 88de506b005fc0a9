import { expect, test } from 'vitest';
import { guessLanguage } from '../../../web/src/checker/page/guess-language.ts';
import { SAMPLES } from '../../../web/src/checker/page/samples.ts';
import { LANGUAGES } from '../../../web/src/judge/languages/index.ts';
import { PROBLEMS } from '../../../web/src/problems/index.ts';
import { solutions } from '../support/solutions.js';

const numbered = (code) => code.replace(/^/gm, '12  ');

test('every solution, sample and starter is recognised, however it was copied', () => {
  const known = [
    ...['', 'java/'].flatMap((folder) => [
      ...solutions('correct', folder),
      ...solutions('wrong', folder),
    ]),
    ...Object.entries(LANGUAGES).flatMap(([language, { starter }]) =>
      [SAMPLES[language], ...PROBLEMS.map(({ signature }) => starter(signature))].map((code) => ({
        code,
        language,
      })),
    ),
  ];
  for (const { code, language } of known) {
    const copies = [code, numbered(code), code.replaceAll(' ', '\u00a0').replaceAll('\n', '\r\n')];
    for (const copy of copies) expect(guessLanguage(copy), copy).toBe(language);
  }
});

test.for([
  ['cpp', 'int f(vector<vector<int>>& grid) {}'],
  ['cpp', 'int bfs(int grid[][100], int n) { const int size = n; }'],
  ['cpp', '#define vvi std::vector<vi>\nint f(vvi &g) { auto go = [&](int r) -> int {}; }'],
  ['cpp', '/*\ndef f(grid):\n*/\n// int[][] grid in Java\nclass Solution {\npublic:\n};'],
  ['java', 'class Solution { int f(int grid[][]) { var q = new ArrayDeque<>(); } }'],
  ['java', '// vector<int> in C++\nint f(int[][] g) { print("public: "); }'],
  ['javascript', '/**\n * @param {number[][]} grid\n */\nvar f = function(grid) {};'],
  ['python', '#include the start\ndef f(grid):  # like vector<int>\n    return n // 2'],
  ['python', '"""\nint f(int[][] grid) {\n"""\ndef f(grid):\n    pass'],
  ['other', 'function f(grid: number[][]): number {}'],
  ['other', 'public class Solution { public int ShortestPath(int[][] grid) {} }'],
  ['other', 'int shortestPath(int** grid, int gridSize, int* gridColSize) {}'],
  ['other', 'func shortestPath(grid [][]int) int {}'],
  ['other', 'use std::collections::VecDeque;\npub fn path(grid: Vec<Vec<i32>>) -> i32 {}'],
  ['other', 'class Solution { fun path(grid: Array<IntArray>): Int { var n = 0 } }'],
  [undefined, '[[0,1],[1,0]]'],
])('%s: %j', ([language, code]) => {
  expect(guessLanguage(code)).toBe(language);
});
