import { parametersOf } from '../../../problems/input.ts';
import type { Language } from '../language.ts';

export const python: Language = {
  name: 'Python',
  extensions: ['.py'],
  callLimit: 3000,
  totalLimit: 25_000,
  traceLimit: 15_000,
  starter: (signature) =>
    `class Solution:\n    def ${signature.name}(self, ${parametersOf(signature).join(', ')}):\n        pass\n`,
};
