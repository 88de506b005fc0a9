import { gridFromRows } from '../../engine/examples.ts';
import type { GridSetup } from './setup.ts';

const WIDE = [
  '000000001000000000000',
  '000000001000000000000',
  '000000001000000000000',
  '000000001000000001110',
  '000000001000001000010',
  '000000001000001000010',
  '011000001000001000000',
  '001000001000001000000',
  '001110001000001000000',
  '000000000000001011000',
  '000000000000001001000',
  '000000001000001001000',
];

const NARROW = [
  '000000000',
  '000010000',
  '000010000',
  '000010111',
  '110010000',
  '000000000',
  '011111000',
  '000001000',
  '000000000',
];

/**
 * The grid for a first visit. Its path heads towards the goal, because an equally short path that
 * heads away looks like a bug. On a phone, its cells are large enough for a finger.
 */
export function openingSetup(isNarrow: boolean): GridSetup {
  return isNarrow
    ? { grid: gridFromRows(NARROW), rules: 'eight', start: [1, 0], goal: [8, 8] }
    : { grid: gridFromRows(WIDE), rules: 'eight', start: [2, 1], goal: [8, 19] };
}
