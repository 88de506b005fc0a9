import { expect, test } from 'vitest';
import { loadEngine } from '../../../web/src/engine/wasm.ts';
import { openEnds } from '../../../web/src/playground/work/open-ends.ts';
import { setupFromRows } from './support.ts';

const engine = await loadEngine();
const offered = (...rows) => openEnds(engine, setupFromRows(rows, { moves: 4 }));

test('a maze is offered its two doors', () => {
  expect(offered('11101', '10001', '10111')).toEqual({ start: [0, 3], goal: [2, 1] });
});

test('a sealed pocket beside a corner is passed over', () => {
  const rows = ['1111111', '1010001', '1110001', '1110001', '1111111'];
  expect(offered(...rows)).toEqual({ start: [1, 3], goal: [3, 5] });
});

test('an open end stays, and the other joins its region', () => {
  expect(offered('0010', '0010', '1101')).toEqual({ start: [0, 0], goal: [1, 1] });
});

test('a grid of walls has nothing to offer', () => {
  expect(offered('11', '11')).toBeUndefined();
});
