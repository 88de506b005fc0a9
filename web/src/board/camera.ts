import type { Size } from '../engine/grid.ts';
import { clampView, fitView, gutterFor, type View } from './view.ts';

/** Remembers a reader's zoom for as long as the grid keeps its size. */
export class Camera {
  #chosen?: { view: View; size: Size };

  viewOf(size: Size, width: number, height: number, labels: boolean): View {
    const fitted = fitView(size, width, height, labels);
    const chosen = this.#chosen;
    const isSameSize = chosen?.size.rows === size.rows && chosen.size.cols === size.cols;
    if (isSameSize && chosen.view.cell > fitted.cell) {
      return clampView({ ...chosen.view, width, height, gutter: gutterFor(size, labels) }, size);
    }
    this.#chosen = undefined;
    return fitted;
  }

  choose(view: View, { rows, cols }: Size): void {
    this.#chosen = { view, size: { rows, cols } };
  }
}
