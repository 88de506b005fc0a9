import type { StrokeDetail } from '../board/events.ts';
import { indexOf } from '../engine/grid.ts';
import type { FlatGrid } from '../engine/types.ts';

/** Turns strokes into changed grids. The first cell of a stroke decides between paint and erase. */
export class WallEditor {
  #stroke?: { before: FlatGrid; value: number };

  /** Paints `ink`, or erases to 0. Undefined if the stroke changes nothing. */
  apply(grid: FlatGrid, { phase, cells }: StrokeDetail, ink = 1): FlatGrid | undefined {
    if (phase === 'start') {
      this.#stroke = { before: grid, value: grid.cells[indexOf(grid, cells[0])] === ink ? 0 : ink };
    }
    const stroke = this.#stroke;
    if (phase === 'end' || phase === 'cancel') this.#stroke = undefined;
    if (phase === 'cancel') return stroke?.before;

    const indices = cells.map((cell) => indexOf(grid, cell));
    if (!stroke || indices.every((index) => grid.cells[index] === stroke.value)) return undefined;
    const edited = { ...grid, cells: grid.cells.slice() };
    for (const index of indices) edited.cells[index] = stroke.value;
    return edited;
  }
}
