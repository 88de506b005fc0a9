// LeetCode defines these two types for every problem, so people's templates have helpers for them.

import { tokenize } from './tokens.ts';

const MEMBERS = {
  ListNode:
    'int val; ListNode* next; ListNode(int v = 0, ListNode* n = nullptr) : val(v), next(n) {}',
  TreeNode:
    'int val; TreeNode *left, *right; TreeNode(int v = 0, TreeNode* l = nullptr, TreeNode* r = nullptr) : val(v), left(l), right(r) {}',
};

/** The definitions of those that the code uses and does not define. */
export function nodeTypesFor(text: string): string[] {
  if (!text.includes('Node')) return [];
  const words = tokenize(text).code.map((token) => token.text);
  const isUsed = (name: string) => words.includes(name);
  const isDefined = (name: string) =>
    words.some((word, at) => word === name && /^[{:=;]$/.test(words[at + 1]));
  return Object.entries(MEMBERS)
    .filter(([name]) => isUsed(name) && !isDefined(name))
    .map(([name, members]) => `struct ${name} { ${members} };\n`);
}
