// The grids that the race has shown in this tab, so that a reload loses no drawing.

import { StoredItem, versionedJson } from '../../common/storage/stored-item.ts';
import { RACE_GRIDS } from './timelines.ts';

export interface RaceGrid {
  /** Gives the size and the ends. */
  preset: keyof typeof RACE_GRIDS;
  /** A 0 or 1 for each cell, if the reader has drawn on it. */
  walls?: string;
}

/** The last of `grids` is on show, and Undo goes back through the others. */
export const raceHistory = new StoredItem<{ grids: RaceGrid[] }>(
  'ringwalk:race',
  versionedJson(1, ({ grids }) => {
    const isWhole = Array.isArray(grids) && grids.length > 0 && grids.every(isRaceGrid);
    return isWhole ? { grids } : undefined;
  }),
  'sessionStorage',
);

function isRaceGrid({ preset, walls }: RaceGrid): boolean {
  if (!Object.hasOwn(RACE_GRIDS, preset)) return false;
  const cellCount = RACE_GRIDS[preset].replace(/\s/g, '').length;
  return walls === undefined || (/^[01]+$/.test(walls) && walls.length === cellCount);
}
