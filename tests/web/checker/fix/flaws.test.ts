import { expect, test } from 'vitest';
import { flawCount } from '../../../../web/src/judge/fix/syntax/flaws.ts';
import { cpp, java, slip, sourceOf } from './slips.ts';

test.each(
  Object.entries({
    'a name outside its block': cpp('«{ int a = 1; }¦int a = 1;»\nreturn a;'),
    'a name that is declared twice': cpp('int a = 1, «a¦b» = 2;\nreturn a;'),
    'a `continue` outside a loop': cpp('«if¦while» (g[0][0]) continue;\nreturn 1;'),
    'a constant that is set': cpp('«const ¦»int a = 1;\na++;\nreturn a;'),
    'a pair in a sum': cpp(
      'queue<pair<pair<int, int>, int>> q;\nauto p = q.front();\nreturn p.«first¦second» + 1;',
    ),
    'a vector in a sum': cpp('vector<vector<int>> d(2, vector<int>(2)« + 1¦»);\nreturn 1;'),
    'a row for a number': cpp('return g[0]«¦[0]»;'),
    'a number as a condition': java('if (g[0][0]«¦ == 1») return 1;\nreturn 0;'),
    'a statement that cannot be reached': java('«return 1;¦g[0][0]++;»\nreturn 0;'),
    'a missing `return`': java('g[0][0]++;«¦\nreturn 0;»'),
  }),
)('%s is seen without a compiler', (_, [language, text]) => {
  const { wrong, right } = slip(text);
  expect(flawCount(sourceOf(language, right))).toBe(0);
  expect(flawCount(sourceOf(language, wrong))).toBeGreaterThan(0);
});
