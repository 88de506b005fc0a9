import { indexOf, isWall, sameCell } from '../../engine/grid.ts';
import type { Query } from '../../engine/query.ts';
import type { Cell } from '../../engine/types.ts';
import { flipStep, takeStep, trim, type UndoStep, wholeStep } from './history.ts';
import { ENDS, type End, type GridSetup } from './setup.ts';

export type Tool = 'walls' | End;

interface ActiveStroke {
  before: GridSetup;
  /** The value that the stroke writes in each cell, or the end that it drags. */
  effect: 0 | 1 | End;
  flipped: number[];
  /** Set while a press on an end could still turn out to be a tap on its cell. */
  tapped?: Cell;
}

/**
 * The setup being edited, with undo. Strokes change its cells in place, so that they cost the
 * same on any size of grid; every change makes a new `setup` object.
 */
export class GridEditor {
  #setup: GridSetup;
  #stroke?: ActiveStroke;
  readonly #undos: UndoStep[] = [];
  readonly #redos: UndoStep[] = [];
  readonly #onChange: () => void;

  constructor(setup: GridSetup, onChange: () => void) {
    this.#setup = setup;
    this.#onChange = onChange;
  }

  get setup(): GridSetup {
    return this.#setup;
  }

  get isStroking(): boolean {
    return this.#stroke !== undefined;
  }

  get undoAction(): string | undefined {
    return this.#undos.at(-1)?.action;
  }

  get redoAction(): string | undefined {
    return this.#redos.at(-1)?.action;
  }

  /** Replaces the whole setup. The editor will change the new grid's cells in place. */
  replace(action: string, setup: GridSetup): void {
    this.endStroke();
    this.#commit(wholeStep(action, this.#setup), setup);
  }

  setQuery(action: string, query: Partial<Query>): void {
    this.endStroke();
    this.#commit(flipStep(action, this.#setup), { ...this.#setup, ...query });
  }

  undo(): void {
    this.#undoOrRedo(this.#undos, this.#redos);
  }

  redo(): void {
    this.#undoOrRedo(this.#redos, this.#undos);
  }

  /** With the wall tool, the first cell decides: drag an end, erase a wall, or else draw walls. */
  beginStroke(tool: Tool, cell: Cell): void {
    this.endStroke();
    const before = this.#setup;
    const held = ENDS.find((end) => sameCell(before[end], cell));
    if (tool !== 'walls') {
      this.#stroke = { before, effect: tool, flipped: [] };
      if (!sameCell(before[tool], cell)) this.#show({ ...before, [tool]: cell });
    } else if (held) {
      this.#stroke = { before, effect: held, flipped: [], tapped: cell };
    } else {
      this.#stroke = { before, effect: isWall(before.grid, cell) ? 0 : 1, flipped: [] };
      this.extendStroke([cell]);
    }
  }

  /** Drawing skips the start and the goal, and a dragged end never lands on a wall. */
  extendStroke(cells: readonly Cell[]): void {
    const stroke = this.#stroke;
    if (!stroke) return;
    const { effect } = stroke;
    const setup = this.#setup;
    if (typeof effect === 'number') {
      const isEnd = (cell: Cell) => ENDS.some((end) => sameCell(setup[end], cell));
      this.#write(stroke, effect ? cells.filter((cell) => !isEnd(cell)) : cells, effect);
      return;
    }
    if (cells.some((cell) => !sameCell(cell, stroke.tapped))) stroke.tapped = undefined;
    const to = cells.findLast((cell) => !isWall(setup.grid, cell));
    if (to && !sameCell(to, setup[effect])) this.#show({ ...setup, [effect]: to });
  }

  endStroke(): void {
    const stroke = this.#stroke;
    if (!stroke) return;
    const { before, tapped } = stroke;
    if (tapped) {
      stroke.effect = isWall(before.grid, tapped) ? 0 : 1;
      this.#write(stroke, [tapped], stroke.effect);
    }
    this.#stroke = undefined;
    if (this.#setup === before) return;
    const { effect, flipped } = stroke;
    const action =
      typeof effect === 'number' ? ['erasing', 'drawing'][effect] : `moving the ${effect}`;
    this.#commit(flipStep(action, before, Int32Array.from(flipped)), this.#setup);
  }

  /** Takes the stroke back, when a touch turns out to be the start of a pinch. */
  cancelStroke(): void {
    const stroke = this.#stroke;
    this.#stroke = undefined;
    if (!stroke || this.#setup === stroke.before) return;
    for (const index of stroke.flipped) stroke.before.grid.cells[index] ^= 1;
    this.#show({ ...stroke.before });
  }

  #write(stroke: ActiveStroke, cells: readonly Cell[], value: number): void {
    const { grid } = this.#setup;
    const flippedBefore = stroke.flipped.length;
    for (const cell of cells) {
      const index = indexOf(grid, cell);
      if (grid.cells[index] === value) continue;
      grid.cells[index] = value;
      stroke.flipped.push(index);
    }
    if (stroke.flipped.length > flippedBefore) this.#show({ ...this.#setup, recipe: undefined });
  }

  #commit(stepBack: UndoStep, setup: GridSetup): void {
    this.#undos.push(stepBack);
    trim(this.#undos);
    this.#redos.length = 0;
    this.#show(setup);
  }

  #undoOrRedo(from: UndoStep[], to: UndoStep[]): void {
    this.endStroke();
    const step = from.pop();
    if (!step) return;
    const [setup, stepBack] = takeStep(this.#setup, step);
    to.push(stepBack);
    this.#show(setup);
  }

  #show(setup: GridSetup): void {
    this.#setup = setup;
    this.#onChange();
  }
}
