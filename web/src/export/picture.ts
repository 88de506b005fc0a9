// A position of a timeline as a picture, painted by the board's own code. Nothing here needs a DOM.

import { CanvasSurface } from '../board/canvas-surface.ts';
import { paintScene } from '../board/paint.ts';
import { Raster } from '../board/raster.ts';
import type { Surface } from '../board/surface.ts';
import { SvgSurface } from '../board/svg-surface.ts';
import { gutterFor, type View } from '../board/view.ts';
import type { Palette } from '../theme/palette.ts';
import type { Grain } from '../timeline/grains.ts';
import { sceneAt, type Timeline } from '../timeline/timeline.ts';

/** A timeline, and how the player shows it. */
export interface Illustration {
  timeline: Timeline;
  grain: Grain;
  palette: Palette;
  /** Cells to pick out once the search has ended. */
  overlay?: Uint8Array;
}

const LARGEST_CELL = 64;
/** The margin around the grid and its labels, as the sum of both sides. */
const MARGINS = 28;
const STILL_SIDE = 1024;
/** At PNG_SCALE, this keeps a picture within the 4096 pixels a side that iOS allows. */
const LARGEST_STILL_SIDE = 1960;
const PNG_SCALE = 2;

export function pngOf(
  illustration: Illustration,
  position = illustration.timeline.lastPosition,
): Promise<Blob> {
  const paint = framePainter(illustration, stillSide(illustration), PNG_SCALE);
  return paint(position).canvas.convertToBlob({ type: 'image/png' });
}

export function svgOf(
  illustration: Illustration,
  position = illustration.timeline.lastPosition,
): Blob {
  const view = viewOf(illustration, stillSide(illustration));
  const surface = new SvgSurface();
  paintFrame(surface, view, illustration, position);
  const title = illustration.timeline.frameAt(position, illustration.grain).caption;
  return new Blob([surface.toSvg(view.width, view.height, title)], { type: 'image/svg+xml' });
}

/**
 * Returns a function that paints any position, always on the same canvas. `side` limits the grid's
 * width and height, in CSS pixels.
 */
export function framePainter(illustration: Illustration, side: number, scale: number) {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser is low on memory. Close some tabs and try again.');
  const view = viewOf(illustration, side);
  const surface = new CanvasSurface(context);
  const raster = new Raster();
  return (position: number): OffscreenCanvasRenderingContext2D => {
    surface.reset(view.width, view.height, scale);
    paintFrame(surface, view, illustration, position, raster);
    return context;
  };
}

function paintFrame(
  surface: Surface,
  view: View,
  { timeline, grain, palette, overlay }: Illustration,
  position: number,
  raster?: Raster,
): void {
  const scene = sceneAt(timeline, position, grain);
  if (position === timeline.lastPosition) scene.overlay = overlay;
  surface.fill({ x: 0, y: 0, width: view.width, height: view.height }, palette.surface);
  paintScene(surface, scene, view, palette, { raster });
}

function stillSide({ timeline }: Illustration): number {
  const { rows, cols } = sceneAt(timeline, 0).grid;
  return Math.min(Math.max(STILL_SIDE, rows, cols), LARGEST_STILL_SIDE);
}

function viewOf({ timeline }: Illustration, side: number): View {
  const size = sceneAt(timeline, 0).grid;
  const exact = Math.min(side / Math.max(size.rows, size.cols), LARGEST_CELL);
  const cell = exact >= 1 ? Math.floor(exact) : exact;
  const gutter = gutterFor(size, true);
  const width = Math.ceil(size.cols * cell) + gutter.x + MARGINS;
  const height = Math.ceil(size.rows * cell) + gutter.y + MARGINS;
  const corner = { left: gutter.x + MARGINS / 2, top: gutter.y + MARGINS / 2 };
  return { width, height, cell, gutter, ...corner };
}
