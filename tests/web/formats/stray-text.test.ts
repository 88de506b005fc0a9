import { expect, test } from 'vitest';
import { isStrayText } from '../../../web/src/formats/stray-text.ts';

test.each(['no', 'x', 'X\n', ' Yes ', 'true', '1', '#', '...', '--', 'xoxo', 'so', 'yes, no', ''])(
  '%j is stray text',
  (text) => expect(isStrayText(text)).toBe(true),
);

test.each(['[[0]]', '[[true]]', '0 0 1', '..#', 'xo\nox', 'no,yes\nno,no', '\t\tx\n\t\t', '01/10'])(
  '%j may be a grid',
  (text) => expect(isStrayText(text)).toBe(false),
);
