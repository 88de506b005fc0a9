import type { Rgb } from '../theme/palette.ts';
import type { Line } from '../timeline/scene.ts';
import { centreOfIndex, digitSize, numberIn, type Painter, paintText } from './painter.ts';
import { packRgb } from './raster.ts';
import { between, circleAt } from './surface.ts';
import type { Point } from './view.ts';

/** These are painted over the ring colours, which are the same in both themes. */
const WHITE: Rgb = [255, 255, 255];
const RED: Rgb = [179, 38, 30];
/** On cells smaller than SMALLEST_BENT_CELL, a line over either limit is painted as dots. */
const MOST_BENDS = 1500;
const MOST_PIXELS = 20_000;
const SMALLEST_BENT_CELL = 4;

export function paintLine(painter: Painter, line: Line): void {
  const { surface, view, palette, motion } = painter;
  const { kind, cells } = line;
  if (cells.length === 0) return;
  // A path is animated backwards from the goal, so it is drawn from here to its last cell.
  const from = kind === 'path' ? (1 - motion.drawing) * (cells.length - 1) : 0;
  const color = {
    path: palette.path,
    trail: palette.accent,
    way: palette['ring-ink'],
    mistake: RED,
  }[kind];
  const points = pointsOf(painter, cells, from);
  if (!points) {
    paintDots(painter, cells, from, color);
    return;
  }
  const width = Math.max(2.5, view.cell * (kind === 'way' ? 0.055 : 0.11));
  const dash = { way: [0.1, width * 2], mistake: [width * 1.2, width * 1.8] }[kind as string];
  surface.line(points, { color: WHITE, width: width + Math.max(2, view.cell * 0.04) });
  surface.line(points, { color, width, dash });

  if (digitSize(view, 1) === 0) return;
  for (let step = Math.ceil(from); step < cells.length; step = nextStep(painter, cells, step)) {
    const centre = centreOfIndex(painter, cells[step]);
    const value = line.numbered ? step + 1 : numberIn(painter.scene, cells[step]);
    if (value === undefined || edgeBeyond(painter, centre)) continue;
    paintNumberDisc(painter, centre, value, color);
  }
}

/** Paints a number on a white disc, so that the line does not strike it out. */
function paintNumberDisc(painter: Painter, centre: Point, value: number, color: Rgb): void {
  const { surface, view, palette } = painter;
  const size = digitSize(view, value);
  if (size === 0) return;
  const disc = circleAt(centre, size * Math.max(1.5, String(value).length * 0.62 + 0.45));
  surface.fill(disc, WHITE);
  surface.outline(disc, { color, width: Math.max(1.25, view.cell * 0.04) });
  paintText(painter, value, centre, size, palette['ring-ink']);
}

/** A line's corners, except those far out of view. Undefined if there are too many to draw. */
function pointsOf(painter: Painter, cells: ArrayLike<number>, from: number): Point[] | undefined {
  const { view, scene } = painter;
  const isWhole =
    scene.grid.cols * view.cell <= view.width && scene.grid.rows * view.cell <= view.height;
  // This estimate avoids counting the corners, which would take as long as painting the dots.
  const isSurelyTooLong = isWhole && (cells.length - from) * view.cell > MOST_PIXELS;
  if (isSurelyTooLong && view.cell < SMALLEST_BENT_CELL) return undefined;

  const at = (step: number) => centreOfIndex(painter, cells[step]);
  const points = [between(at(Math.floor(from)), at(Math.ceil(from)), from % 1)];
  let pixels = 0;
  for (let step = Math.ceil(from); step < cells.length; step = nextStep(painter, cells, step)) {
    const point = at(step);
    const last = points.length - 1;
    if (last > 0 && isRedundant(painter, points[last - 1], points[last], point)) points.pop();
    points.push(point);
    const isTooLong = points.length > MOST_BENDS || ++pixels > MOST_PIXELS;
    if (isTooLong && view.cell < SMALLEST_BENT_CELL) return undefined;
  }
  points.push(at(cells.length - 1));
  return points;
}

/** Whether a line looks the same without its middle point. */
function isRedundant(painter: Painter, from: Point, via: Point, to: Point): boolean {
  // The straight line stays out of view only if all three points are beyond the same edge.
  const side = edgeBeyond(painter, via);
  if (side && side === edgeBeyond(painter, from) && side === edgeBeyond(painter, to)) return true;
  const [x0, y0, x1, y1] = [via[0] - from[0], via[1] - from[1], to[0] - via[0], to[1] - via[1]];
  return Math.abs(x0 * y1 - y0 * x1) < 1e-6 && x0 * x1 + y0 * y1 > 0;
}

/**
 * The index of the next cell worth drawing. It skips cells that share a pixel, and those that
 * cannot be in view yet because each step moves one cell at most. So a path of millions of cells
 * costs about as much as its visible part.
 */
function nextStep({ view, scene }: Painter, cells: ArrayLike<number>, step: number): number {
  const row = Math.floor(cells[step] / scene.grid.cols);
  const x = view.left + (cells[step] - row * scene.grid.cols) * view.cell;
  const y = view.top + row * view.cell;
  const outside = Math.max(-x, x - view.width, -y, y - view.height) - 2 * (view.cell + 4);
  return step + Math.max(1, Math.floor(Math.max(1, outside) / view.cell));
}

function paintDots(painter: Painter, cells: ArrayLike<number>, from: number, color: Rgb): void {
  const { surface, view, scene } = painter;
  const [width, height] = [Math.ceil(view.width), Math.ceil(view.height)];
  const { cell } = view;
  const { cols } = scene.grid;
  const side = Math.max(2, Math.round(cell));
  const stride = Math.max(1, Math.floor(1 / cell));
  const [left, top] = [view.left, view.top].map((edge) => edge + (cell - side + 1) / 2);
  const dots = new Uint32Array(width * height);
  const dot = packRgb(color);
  for (let step = Math.ceil(from); step < cells.length; ) {
    const row = (cells[step] / cols) | 0;
    const x = (left + (cells[step] - row * cols) * cell) | 0;
    const y = (top + row * cell) | 0;
    if (x < 0 || y < 0 || x + side > width || y + side > height) {
      step = nextStep(painter, cells, step);
      continue;
    }
    for (let at = y * width + x, end = at + side * width; at < end; at += width) {
      for (let right = 0; right < side; right++) dots[at + right] = dot;
    }
    step += stride;
  }
  const data = new Uint8ClampedArray(dots.buffer);
  surface.image({ width, height, data }, { x: 0, y: 0, width, height });
}

/** The edge of the view that a point lies beyond, or undefined if it is in view. */
function edgeBeyond(
  { view }: Painter,
  [x, y]: Point,
): 'left' | 'right' | 'top' | 'bottom' | undefined {
  const margin = view.cell + 4;
  if (x < -margin) return 'left';
  if (x > view.width + margin) return 'right';
  if (y < -margin) return 'top';
  return y > view.height + margin ? 'bottom' : undefined;
}
