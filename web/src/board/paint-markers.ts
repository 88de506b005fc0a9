// What sits on top of the cells: the ends, the current cell, flags and the keyboard's cursor.

import { contains, indexOf } from '../engine/grid.ts';
import type { Cell } from '../engine/types.ts';
import type { Rgb } from '../theme/palette.ts';
import type { Flag } from '../timeline/scene.ts';
import { digitSize, numberIn, type Painter, paintText, tileAt } from './painter.ts';
import { between, circleAt, squareAt } from './surface.ts';
import { centreOf, type Point } from './view.ts';

/**
 * Paints the start as a round S, or the goal as a square G, in a corner if the cell has a number.
 */
export function paintEnd(painter: Painter, cell: Cell, letter: 'S' | 'G', isShared: boolean): void {
  const { surface, scene, view, palette } = painter;
  const index = indexOf(scene.grid, cell);
  const hasNumber =
    numberIn(scene, index) !== undefined ||
    scene.lines?.some(({ numbered, cells }) => numbered && isAnEndOf(cells, index));
  const isInCorner = isShared || (!scene.handles && hasNumber && digitSize(view, 1) > 0);
  const share = scene.handles ? 0.76 : 0.52;
  const side = isInCorner ? Math.max(12, view.cell * 0.27) : Math.max(14, view.cell * share);
  const reach = Math.max(view.cell / 2 - side * (view.cell < 40 ? 0.2 : 0.5), 4);
  const shift = isInCorner ? reach * (letter === 'S' ? -1 : 1) : 0;
  const [x, y] = centreOf(view, cell);
  const centre: Point = [x + shift, y + shift];
  const badge = squareAt(centre, side, side / (letter === 'S' ? 2 : 4.5));
  // A handle is dark in both themes, or it would look like a number's disc on the path.
  const [ink, paper] = scene.handles
    ? [palette['ring-ink'], [255, 255, 255] as const]
    : [palette.ink, palette.surface];
  surface.outline(badge, { color: paper, width: 3 });
  surface.fill(badge, ink);
  paintText(painter, letter, centre, Math.round(Math.max(9, side * 0.56)), paper);
}

export function paintOutline(painter: Painter, cell: Cell, color: Rgb, dashed = false): void {
  const { surface, view, palette } = painter;
  const centre = centreOf(view, cell);
  const { width: side, radius } = tileAt(view, centre);
  const width = Math.max(2, view.cell / 22);
  const box = squareAt(centre, Math.max(side, 8), radius);
  surface.outline(box, { color: palette.surface, width: width + 2 });
  surface.outline(box, { color, width, dash: dashed ? [width * 1.5, width * 2.2] : undefined });
}

export function paintFlag(painter: Painter, { kind, cell, from }: Flag): void {
  const { scene, view, palette } = painter;
  const color = { accept: palette.success, reject: palette.danger }[kind as string];
  const isInside = contains(scene.grid, cell);
  const [x, y] = centreOf(view, cell);
  if (kind === 'hint') paintHint(painter, [x, y]);
  else if (isInside) paintOutline(painter, cell, color ?? palette.accent);
  let sign: Point = [x + view.cell * 0.32, y - view.cell * 0.32];
  if (from) {
    const origin = centreOf(view, from);
    if (isInside) paintArrow(painter, origin, [x, y], color ?? palette.accent);
    else sign = between(origin, [x, y], 0.42);
  }
  if (color && view.cell >= 14) paintTickOrCross(painter, sign, kind === 'accept', color);
}

/** A hint is circled, inside its cell, so that the square cursor can show at the same time. */
function paintHint({ surface, view, palette }: Painter, centre: Point): void {
  const circle = circleAt(centre, Math.max(view.cell * 0.68, 8));
  const width = Math.max(2, view.cell / 14);
  surface.outline(circle, { color: palette.surface, width: width + 2 });
  surface.outline(circle, { color: palette.accent, width });
}

export function paintArrow(
  { surface, view, palette }: Painter,
  from: Point,
  to: Point,
  color: Rgb,
): void {
  const [tail, tip] = [between(from, to, 0.32), between(from, to, 0.68)];
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const headCorner = (turn: number): Point => [
    tip[0] - Math.cos(angle + turn) * view.cell * 0.15,
    tip[1] - Math.sin(angle + turn) * view.cell * 0.15,
  ];
  const points = [tail, tip, headCorner(0.6), tip, headCorner(-0.6)];
  const width = Math.max(1.5, view.cell / 22);
  surface.line(points, { color: palette.surface, width: width + 3 });
  surface.line(points, { color, width });
}

/** A tick or a cross on a disc. */
function paintTickOrCross(painter: Painter, [x, y]: Point, isTick: boolean, color: Rgb): void {
  const { surface, view, palette } = painter;
  const side = Math.max(12, view.cell * 0.28);
  const disc = circleAt([x, y], side);
  surface.outline(disc, { color: palette.surface, width: 3 });
  surface.fill(disc, color);
  const at = (right: number, down: number): Point => [x + right * side, y + down * side];
  const points = isTick
    ? [at(-0.22, 0.02), at(-0.06, 0.18), at(0.22, -0.16)]
    : [at(-0.17, -0.17), at(0.17, 0.17), at(0, 0), at(0.17, -0.17), at(-0.17, 0.17)];
  surface.line(points, { color: palette.surface, width: Math.max(1.5, side / 9) });
}

function isAnEndOf(cells: ArrayLike<number>, index: number): boolean {
  return cells[0] === index || cells[cells.length - 1] === index;
}
