import { parametersOf } from '../../../problems/input.ts';
import type { Language } from '../language.ts';

export const javascript: Language = {
  name: 'JavaScript',
  extensions: ['.js', '.mjs', '.cjs'],
  callLimit: 1500,
  totalLimit: 10_000,
  traceLimit: 50_000,
  starter: (signature) =>
    `var ${signature.name} = function (${parametersOf(signature).join(', ')}) {\n  \n};\n`,
};
