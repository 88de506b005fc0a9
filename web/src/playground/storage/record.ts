// A setup as it is stored. docs/stored-formats.md describes it.

import type { Dated } from '../../common/storage/record-store.ts';
import { checkSize, MAX_PAGE_CELLS, sameCell } from '../../engine/grid.ts';
import { optionsOf, RULE_OPTIONS, resolveQuery } from '../../engine/query.ts';
import { resolveRecipe } from '../../engine/recipe.ts';
import { packedLength } from '../../share/bits.ts';
import { type PackedSetup, pack } from '../model/packed.ts';
import type { GridSetup } from '../model/setup.ts';

const VERSION = 1;

export interface GridRecord extends PackedSetup, Dated {
  version: typeof VERSION;

  /** A draft has none. */
  name?: string;
  /** In a draft: no cell or end was changed since the grid was pasted, opened or generated. */
  untouched?: boolean;
}

export function recordOf(setup: GridSetup, name?: string): GridRecord {
  return { version: VERSION, savedAt: Date.now(), name, ...pack(setup) };
}

/** False for a damaged record, and for one of a later version. */
export function isReadable(value: unknown): value is GridRecord {
  try {
    const record = value as GridRecord;
    const { version, savedAt, name = '', rows, cols, walls, rules, start, goal, recipe } = record;
    if (version !== VERSION) return false;
    resolveQuery(checkSize(record, MAX_PAGE_CELLS), optionsOf(record));
    if (recipe) resolveRecipe(recipe);
    return (
      [savedAt, rows, cols].every(Number.isInteger) &&
      [start, goal].every(Array.isArray) &&
      typeof name === 'string' &&
      Object.hasOwn(RULE_OPTIONS, rules) &&
      walls instanceof Uint8Array &&
      walls.length === packedLength(rows * cols)
    );
  } catch {
    return false;
  }
}

/** Compares cells and ends. The same drawing under other rules counts as the same grid. */
export function isSameGrid(a: GridRecord, b: GridRecord): boolean {
  return (
    a.rows === b.rows &&
    a.cols === b.cols &&
    sameCell(a.start, b.start) &&
    sameCell(a.goal, b.goal) &&
    a.walls.every((byte, at) => byte === b.walls[at])
  );
}
