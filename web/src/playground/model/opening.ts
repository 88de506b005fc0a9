import { gridFromRows } from '../../engine/examples.ts';
import type { GridSetup } from './setup.ts';

const WIDE = [
  '000000000001000000000',
  '000001000001000000000',
  '000001000001000111100',
  '000001000001000100000',
  '000001000001000100000',
  '000001000001000100000',
  '000001000000000100000',
  '000001000000000100000',
  '011111000001000111110',
  '000001000001000000000',
  '000001000001000000000',
  '000001000001000000000',
];

const NARROW = [
  '000000000',
  '000100000',
  '000100000',
  '000100111',
  '000100000',
  '111100000',
  '000001110',
  '000001000',
  '000001000',
];

/** What a first visit opens on. On a phone, its cells are large enough for a finger. */
export function openingSetup(isNarrow: boolean): GridSetup {
  return isNarrow
    ? { grid: gridFromRows(NARROW), rules: 'eight', start: [3, 1], goal: [8, 6] }
    : { grid: gridFromRows(WIDE), rules: 'eight', start: [5, 2], goal: [5, 18] };
}
