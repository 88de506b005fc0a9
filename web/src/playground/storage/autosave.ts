import type { Drafts } from '../../common/storage/drafts.ts';
import type { FlatGrid } from '../../engine/types.ts';
import type { GridSetup } from '../model/setup.ts';
import { type GridRecord, recordOf } from './record.ts';

/**
 * Turns the changes of a setup into drafts. An edit keeps the grid object and changes its cells
 * in place. So another grid object means that the work was replaced, whatever replaced it.
 */
export class Autosave {
  /** The setup that was last saved, or that is only being looked at, such as a link's. */
  shown: GridSetup;
  readonly #drafts: Drafts<GridRecord>;
  readonly #drawn = new WeakSet<FlatGrid>();
  #savedGrid: FlatGrid;

  constructor(drafts: Drafts<GridRecord>, setup: GridSetup, isDrawn: boolean) {
    this.#drafts = drafts;
    this.shown = setup;
    this.#savedGrid = setup.grid;
    if (isDrawn) this.#drawn.add(setup.grid);
  }

  save(setup: GridSetup): Promise<boolean> {
    const { grid, rules } = setup;
    if (grid === this.shown.grid && rules === this.shown.rules) this.#drawn.add(grid);
    const isReplaced = grid !== this.#savedGrid;
    [this.shown, this.#savedGrid] = [setup, grid];
    const record = { ...recordOf(setup), untouched: !this.#drawn.has(grid) };
    return isReplaced ? this.#drafts.replace(record) : this.#drafts.save(record);
  }
}
