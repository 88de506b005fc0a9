import { cellAt, sameCell } from '../engine/grid.ts';
import type { Cell } from '../engine/types.ts';
import type { Palette } from '../theme/palette.ts';
import type { Scene } from '../timeline/scene.ts';
import { AT_REST, type Motion } from './motion.ts';
import { paintCells } from './paint-cells.ts';
import { paintLabels } from './paint-labels.ts';
import { paintLine } from './paint-lines.ts';
import { paintArrow, paintEnd, paintFlag, paintOutline } from './paint-markers.ts';
import type { Painter } from './painter.ts';
import { Raster } from './raster.ts';
import type { Surface } from './surface.ts';
import { centreOf, type View } from './view.ts';

/** Cells smaller than this, in CSS pixels, are painted as dots of one image instead of shapes. */
export const SMALLEST_SHAPE = 9;

export interface PaintOptions {
  motion?: Motion;
  /** Pass the same raster for each frame of a large grid, so that its cache is used. */
  raster?: Raster;
  cursor?: Cell;
}

/** Paints a whole board, from the bottom layer up. It leaves the background as it is. */
export function paintScene(
  surface: Surface,
  scene: Scene,
  view: View,
  palette: Palette,
  { motion = AT_REST, raster = new Raster(), cursor }: PaintOptions = {},
): void {
  const painter: Painter = { surface, scene, view, palette, motion };
  const { grid, start, goal, marks, lines = [], flags = [], arrows = [] } = scene;
  if (view.cell >= SMALLEST_SHAPE) paintCells(painter);
  else raster.paint(painter);

  if (marks?.current !== undefined && marks.current >= 0) {
    paintOutline(painter, cellAt(grid, marks.cells[marks.current]), palette.ink);
  }
  for (const { from, to } of arrows) {
    paintArrow(painter, centreOf(view, from), centreOf(view, to), palette.ink);
  }
  for (const line of lines) paintLine(painter, line);
  if (cursor) paintOutline(painter, cursor, palette.accent, true);
  for (const flag of flags) paintFlag(painter, flag);
  if (start) paintEnd(painter, start, 'S', sameCell(start, goal));
  if (goal) paintEnd(painter, goal, 'G', sameCell(start, goal));
  if (view.gutter.y > 0) paintLabels(painter);
}
