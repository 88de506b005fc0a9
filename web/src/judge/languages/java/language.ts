import type { Language } from '../language.ts';

export const java: Language = {
  name: 'Java',
  extensions: ['.java'],
  callLimit: 2000,
  totalLimit: 15_000,
  traceLimit: 0,
  runsElsewhere: true,
  starter({ name, grid, extra, returns }) {
    const parameters = [`${grid.symbols ? 'char' : 'int'}[][] ${grid.name}`];
    if (extra) parameters.push(`${extra.type === 'cell' ? 'int[]' : 'int'} ${extra.name}`);
    const type = returns === 'table' ? 'int[][]' : 'int';
    return `class Solution {\n    public ${type} ${name}(${parameters.join(', ')}) {\n        \n    }\n}\n`;
  },
};
