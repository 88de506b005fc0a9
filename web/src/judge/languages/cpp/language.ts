import type { Signature } from '../../../problems/input.ts';
import type { Language } from '../language.ts';

export const cpp: Language = {
  name: 'C++',
  extensions: ['.cpp', '.cc', '.cxx'],
  callLimit: 3000,
  totalLimit: 25_000,
  compileLimit: 90_000,
  traceLimit: 30_000,
  starter,
};

function starter({ name, grid, extra, returns }: Signature): string {
  const parameters = [`vector<vector<${grid.symbols ? 'char' : 'int'}>>& ${grid.name}`];
  if (extra) parameters.push(`${extra.type === 'cell' ? 'vector<int>&' : 'int'} ${extra.name}`);
  const result = returns === 'table' ? 'vector<vector<int>>' : 'int';
  return `class Solution {\npublic:\n    ${result} ${name}(${parameters.join(', ')}) {\n        \n    }\n};\n`;
}
