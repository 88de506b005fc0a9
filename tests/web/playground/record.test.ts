import { expect, test } from 'vitest';
import { unpack } from '../../../web/src/playground/model/packed.ts';
import { isReadable, recordOf } from '../../../web/src/playground/storage/record.ts';
import saved from '../../fixtures/saved-grid.json';
import { setupFromRows } from './support.ts';

const frozen = { ...saved, walls: Uint8Array.from(saved.walls) };
const setup = setupFromRows(['0001000', '0101010', '0100010'], { moves: 4, start: [2, 0] });

test('the frozen record still opens', () => {
  expect(isReadable(frozen)).toBe(true);
  expect(unpack(frozen)).toEqual(setup);
});

test('records are still written like the frozen one', () => {
  expect(recordOf(setup, frozen.name)).toEqual({ ...frozen, savedAt: expect.any(Number) });
});

test.each([
  { version: 2 },
  { rows: 4 },
  { cols: '7' },
  { walls: saved.walls },
  { rules: 'hex' },
  { start: undefined },
  { goal: [3, 0] },
  { name: 7 },
  { recipe: { pattern: 'hills' } },
])('a record with %o is not read', (fault) => {
  expect(isReadable({ ...frozen, ...fault })).toBe(false);
});

test.each([null, undefined, 'text'])('%o is not a record', (value) => {
  expect(isReadable(value)).toBe(false);
});
