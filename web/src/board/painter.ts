import { cellAt } from '../engine/grid.ts';
import { distanceOf } from '../engine/run.ts';
import type { Palette, Rgb } from '../theme/palette.ts';
import { entryShown, type Scene } from '../timeline/scene.ts';
import type { Motion } from './motion.ts';
import { type Box, type Surface, squareAt } from './surface.ts';
import { centreOf, type Point, type View } from './view.ts';

/** What each painting function needs: where to paint, what to paint, and how. */
export interface Painter {
  surface: Surface;
  scene: Scene;
  view: View;
  palette: Palette;
  motion: Motion;
}

const SMALLEST_DIGITS = 9;

export function centreOfIndex({ view, scene }: Painter, index: number): Point {
  return centreOf(view, cellAt(scene.grid, index));
}

/** A cell's tile, which leaves a gap to its neighbours. */
export function tileAt({ cell }: View, centre: Point): Box {
  const isLarge = cell >= 20;
  return squareAt(centre, cell - (isLarge ? 2 * Math.round(cell / 28) : 1), isLarge ? cell / 7 : 0);
}

/** The number that a cell shows, if any. */
export function numberIn({ marks, digits }: Scene, index: number): number | undefined {
  if (digits) return digits[index] < 0 ? undefined : digits[index];
  const entry = entryShown(marks, index);
  if (!marks || entry < 0) return undefined;
  return distanceOf(marks, entry) - (marks.countsFromZero ? 1 : 0);
}

/** The size at which a number fits a cell, or 0 if it could not be read. */
export function digitSize({ cell }: View, value: number): number {
  const size = Math.round(Math.min(5 + cell * 0.27, (cell * 1.1) / String(value).length));
  return cell >= 17 && size >= SMALLEST_DIGITS ? size : 0;
}

export function paintText(
  painter: Painter,
  text: string | number,
  at: Point,
  size: number,
  color: Rgb,
) {
  painter.surface.text(String(text), at, { color, size, weight: 700, font: painter.palette.font });
}
