import type { Drafts } from '../../common/storage/drafts.ts';
import type { FlatGrid } from '../../engine/types.ts';
import type { Problem } from '../model/problem.ts';
import { type GridRecord, recordOf } from './record.ts';

/**
 * Turns the changes of a problem into drafts. An edit keeps the grid object and changes its cells
 * in place. So another grid object means that the work was replaced, whatever replaced it.
 */
export class Autosave {
  readonly #drafts: Drafts<GridRecord>;
  readonly #drawn = new WeakSet<FlatGrid>();
  #shown: Problem;
  #savedGrid: FlatGrid;

  constructor(drafts: Drafts<GridRecord>, problem: Problem, isDrawn: boolean) {
    this.#drafts = drafts;
    this.#shown = problem;
    this.#savedGrid = problem.grid;
    if (isDrawn) this.#drawn.add(problem.grid);
  }

  /** Notes a problem that is only looked at, such as a link's. The draft stays as it is. */
  skip(problem: Problem): void {
    this.#shown = problem;
  }

  save(problem: Problem): Promise<boolean> {
    const { grid, rules } = problem;
    if (grid === this.#shown.grid && rules === this.#shown.rules) this.#drawn.add(grid);
    const isReplaced = grid !== this.#savedGrid;
    [this.#shown, this.#savedGrid] = [problem, grid];
    const record = { ...recordOf(problem), untouched: !this.#drawn.has(grid) };
    return isReplaced ? this.#drafts.replace(record) : this.#drafts.save(record);
  }
}
