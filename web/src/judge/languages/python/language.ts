import type { Language } from '../language.ts';

export const python: Language = {
  name: 'Python',
  extensions: ['.py'],
  callLimit: 3000,
  totalLimit: 25_000,
  traceLimit: 15_000,
};
