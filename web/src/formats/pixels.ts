import { grouped } from '../common/format.ts';
import { RingwalkError, shown } from '../engine/errors.ts';
import { checkSize, isWall, type Size } from '../engine/grid.ts';
import type { Cell, FlatGrid } from '../engine/types.ts';

/** Red, green, blue and alpha for each pixel, row by row. An `ImageData` is one. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

export interface PixelOptions {
  /** The side of a cell in pixels. Default 1. */
  cellSize?: number;
  /** A cell whose mean brightness, from 0 to 255, is below this is a wall. Default 128. */
  threshold?: number;
  /** Makes the light cells the walls. */
  invert?: boolean;
  maxCells?: number;
}

export interface PictureGrid extends FlatGrid {
  /** Both are present if a wall surrounds the picture and has exactly two gaps. */
  start?: Cell;
  goal?: Cell;
  wall: 'dark' | 'light';
  notes: string[];
}

export const DEFAULT_THRESHOLD = 128;

export function gridFromPixels(picture: Pixels, options: PixelOptions = {}): PictureGrid {
  const { cellSize = 1, threshold = DEFAULT_THRESHOLD, invert = false, maxCells } = options;
  checkWhole('cell size', cellSize, 1, 4096);
  checkWhole('threshold', threshold, 1, 255);
  const { pixels, notes } = withoutMargin(picture, threshold, invert);
  const { width, height } = pixels;
  const size = { rows: Math.ceil(height / cellSize), cols: Math.ceil(width / cellSize) };
  const { rows, cols } = checkSize(size, maxCells);

  const brightness = brightnessOf(pixels);
  const cells = new Uint8Array(rows * cols);
  for (let row = 0; row < rows; row++) {
    const bottom = Math.min((row + 1) * cellSize, height);
    for (let col = 0; col < cols; col++) {
      const right = Math.min((col + 1) * cellSize, width);
      let excess = 0;
      for (let y = row * cellSize; y < bottom; y++) {
        for (let x = col * cellSize; x < right; x++)
          excess += brightness(y * width + x) - threshold;
      }
      cells[row * cols + col] = Number(excess < 0 !== invert);
    }
  }

  const grid = { rows, cols, cells };
  const ends = gapsAsEnds(grid, (cell) => isWall(grid, cell));
  if (width % cellSize !== 0 || height % cellSize !== 0) {
    const sides = `${grouped(width)} × ${grouped(height)} pixels`;
    notes.push(`${sides} do not divide by ${cellSize}, so the last cells are smaller.`);
  }
  if (ends) notes.push('The two gaps in the outer wall are the start and the goal.');
  return { ...grid, ...ends, wall: invert ? 'light' : 'dark', notes };
}

/** The largest cell size that loses nothing: 8 for a maze that was enlarged eight times. */
export function exactCellSize(
  picture: Pixels,
  threshold = DEFAULT_THRESHOLD,
  invert = false,
): number {
  const { pixels } = withoutMargin(picture, threshold, invert);
  const { width, height } = pixels;
  const brightness = brightnessOf(pixels);
  const isDark = (x: number, y: number) => brightness(y * width + x) < threshold;
  let size = greatestDivisor(width, height);
  let hasEdges = false;
  for (let y = 0; y < height && size > 1; y++) {
    for (let x = 0; x < width; x++) {
      const edgeX = x > 0 && isDark(x, y) !== isDark(x - 1, y) ? x : 0;
      const edgeY = y > 0 && isDark(x, y) !== isDark(x, y - 1) ? y : 0;
      if (edgeX + edgeY === 0) continue;
      hasEdges = true;
      size = greatestDivisor(greatestDivisor(size, edgeX), edgeY);
    }
  }
  return hasEdges ? size : 1;
}

/**
 * Cuts off the open margin around a maze with two gaps, or the path would run round the outside.
 * Any other shape may be an obstacle in an open field, so its margin stays.
 */
function withoutMargin(
  pixels: Pixels,
  threshold: number,
  invert: boolean,
): { pixels: Pixels; notes: string[] } {
  const { width, height } = pixels;
  const brightness = brightnessOf(pixels);
  const isWallAt = (y: number, x: number) => brightness(y * width + x) < threshold !== invert;
  let [top, left, bottom, right] = [height, width, -1, -1];
  for (let y = 0; y < height; y++) {
    let from = 0;
    while (from < width && !isWallAt(y, from)) from++;
    if (from === width) continue;
    let to = width - 1;
    while (!isWallAt(y, to)) to--;
    [top, left, bottom, right] = [Math.min(top, y), Math.min(left, from), y, Math.max(right, to)];
  }
  const size = { rows: bottom - top + 1, cols: right - left + 1 };
  const isWallInside = ([row, col]: Cell) => isWallAt(top + row, left + col);
  if ((size.rows === height && size.cols === width) || !hasOuterWall(size, isWallInside)) {
    return { pixels, notes: [] };
  }
  if (!gapsAsEnds(size, isWallInside)) {
    return {
      pixels,
      notes: [
        'The margin is read as open cells, so a path may run round the outside. Crop the picture to prevent that.',
      ],
    };
  }
  const data = new Uint8Array(size.rows * size.cols * 4);
  for (let row = 0; row < size.rows; row++) {
    const from = ((top + row) * width + left) * 4;
    data.set(pixels.data.subarray(from, from + size.cols * 4), row * size.cols * 4);
  }
  return {
    pixels: { width: size.cols, height: size.rows, data },
    notes: ['Cut off the margin around the maze. Rows and columns count from its outer wall.'],
  };
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

function checkWhole(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new RingwalkError(
    'bad-option',
    `The ${name} is ${shown(value)}. It must be a whole number from ${least} to ${grouped(most)}.`,
  );
}

/**
 * Each pixel's brightness. Transparency counts as white, or as black if no opaque pixel is dark.
 */
function brightnessOf({ data }: Pixels): (pixel: number) => number {
  const luma = (at: number) => (77 * data[at] + 150 * data[at + 1] + 29 * data[at + 2]) >> 8;
  let hasInk = false;
  let hasDarkInk = false;
  for (let at = 0; at < data.length && !hasDarkInk; at += 4) {
    if (data[at + 3] < 128) continue;
    hasInk = true;
    hasDarkInk = luma(at) < DEFAULT_THRESHOLD;
  }
  const paper = hasInk && !hasDarkInk ? 0 : 255;
  return (pixel) => paper + ((luma(pixel * 4) - paper) * data[pixel * 4 + 3]) / 255;
}

/** Whether at least three quarters of the border are walls. */
function hasOuterWall(size: Size, isWallAt: (cell: Cell) => boolean): boolean {
  if (size.rows < 3 || size.cols < 3) return false;
  const border = borderOf(size);
  return border.filter(isWallAt).length * 4 >= border.length * 3;
}

/** The middles of the two gaps in a maze's outer wall, in reading order. */
function gapsAsEnds(
  size: Size,
  isWallAt: (cell: Cell) => boolean,
): { start: Cell; goal: Cell } | undefined {
  if (!hasOuterWall(size, isWallAt)) return undefined;
  const border = borderOf(size);

  // Starting and ending at a wall keeps a gap at the first corner in one piece.
  const from = border.findIndex(isWallAt);
  const middles: Cell[] = [];
  let gap: Cell[] = [];
  for (const cell of [...border.slice(from), ...border.slice(0, from + 1)]) {
    if (!isWallAt(cell)) {
      gap.push(cell);
    } else if (gap.length > 0) {
      middles.push(gap[gap.length >> 1]);
      gap = [];
    }
  }
  const [start, goal] = middles.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return middles.length === 2 ? { start, goal } : undefined;
}

/** The cells of the border, clockwise from the top left. */
function borderOf({ rows, cols }: Size): Cell[] {
  const side = (length: number, at: (step: number) => Cell) =>
    Array.from({ length: length - 1 }, (_, step) => at(step));
  return [
    ...side(cols, (step) => [0, step]),
    ...side(rows, (step) => [step, cols - 1]),
    ...side(cols, (step) => [rows - 1, cols - 1 - step]),
    ...side(rows, (step) => [rows - 1 - step, 0]),
  ];
}
