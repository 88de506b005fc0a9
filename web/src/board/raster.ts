// Paints small cells as one image with at most a dot for each device pixel. What lies under each
// dot is looked up once for a view, so a frame of playback costs the same on a grid of any size.

import { countBelow, NO_ENTRY } from '../engine/run.ts';
import type { FlatGrid } from '../engine/types.ts';
import { mix, type Rgb, ringRgb } from '../theme/palette.ts';
import { isDone, type Marks, ringOf, ringsIn } from '../timeline/scene.ts';
import { type Blocks, blocksOf, sumBlocks } from './blocks.ts';
import type { Painter } from './painter.ts';
import type { DotImage } from './surface.ts';
import { visibleRange } from './view.ts';

/** More dots per CSS pixel than this would cost time and add little detail. */
const MAX_SCALE = 2;
/** Any wall darkens its dot by at least this much, so that a thin wall never disappears. */
const FAINTEST_WALL = 0.3;
const SHADES = 16;
/** Walls darken a ring's colour only this far, or the rings of a maze would be hard to see. */
const DARKEST_RING_SHADE = 6;
const RING_COLORS = 256;

interface Dots {
  pixels: DotImage;
  /** For each dot, the entry of an open cell under it, or NO_ENTRY. */
  entries: Int32Array;
  /** For each dot, its packed colour before and after that entry is made. */
  before: Uint32Array;
  after: Uint32Array;
}

/** Its caches go stale if a scene's cells are changed in place. Make a new one then. */
export class Raster {
  // The caches are separate, so that a new run on the same grid does not recount the walls.
  readonly #blocks = cacheLast<Blocks>();
  readonly #dots = cacheLast<Dots>();

  paint(painter: Painter): void {
    const { surface, scene, view, palette } = painter;
    const range = visibleRange(view, scene.grid);
    const [rows, cols] = [range.endRow - range.firstRow, range.endCol - range.firstCol];
    if (rows <= 0 || cols <= 0) return;
    const density = Math.min(1, view.cell * Math.min(surface.scale, MAX_SCALE));
    const [width, height] = [Math.ceil(cols * density), Math.ceil(rows * density)];

    const blocks = this.#blocks([scene.grid.cells, JSON.stringify([range, width, height])], () =>
      blocksOf(scene.grid, range, width, height),
    );
    const sources = [blocks, scene.marks?.entryOf, scene.overlay, JSON.stringify(palette)];
    const dots = this.#dots(sources, () => sample(painter, blocks));
    colorDots(painter, dots);
    const box = {
      x: view.left + range.firstCol * view.cell,
      y: view.top + range.firstRow * view.cell,
      // A grid of one row may be far thinner than a pixel.
      width: Math.max(cols * view.cell, 2),
      height: Math.max(rows * view.cell, 2),
    };
    surface.image(dots.pixels, box);
  }
}

/** A cache of one value, which is made again when any of its sources changes. */
function cacheLast<T>(): (sources: unknown[], make: () => T) => T {
  let last: { sources: unknown[]; made: T } | undefined;
  return (sources, make) => {
    if (!last || sources.some((source, at) => source !== last?.sources[at])) {
      last = { sources, made: make() };
    }
    return last.made;
  };
}

function colorDots({ scene, palette }: Painter, { pixels, entries, before, after }: Dots): void {
  const { marks } = scene;
  const out = new Uint32Array(pixels.data.buffer);
  out.set(before);
  if (!marks) return;
  const front = packRgb(palette.queued);
  const { queued, popped, previous } = marks;
  // In a plain queue every entry below `popped` is done, which saves a call for each dot.
  const surelyDone = marks.popOf ? 0 : popped;
  for (let dot = 0; dot < entries.length; dot++) {
    let entry = entries[dot];
    while (previous && entry >= queued) entry = previous[entry];
    if (entry === NO_ENTRY || entry >= queued) continue;
    out[dot] = entry < surelyDone || isDone(marks, entry, popped) ? after[dot] : front;
  }
}

function sample({ scene, palette }: Painter, blocks: Blocks): Dots {
  const { grid, marks, overlay } = scene;
  const { width, height, rowEdges, colEdges, walls } = blocks;
  const picked = overlay && sumBlocks(overlay, grid.cols, rowEdges, colEdges);
  const shadesOf = (color: Rgb) =>
    Uint32Array.from({ length: SHADES + 1 }, (_, shade) =>
      packRgb(mix(color, palette.wall, shade / SHADES)),
    );
  const steps = Math.min(marks ? ringsIn(marks) : 1, RING_COLORS);
  const ringShades = Array.from({ length: steps + 1 }, (_, step) =>
    shadesOf(ringRgb(palette, step, steps)),
  );
  const openShades = shadesOf(palette.open);
  const pickedShades = shadesOf(mix(palette.path, palette.surface, 0.45));
  const stepOf = marks && stepFinder(marks, steps);

  const count = width * height;
  const entries = new Int32Array(count).fill(NO_ENTRY);
  const [before, after] = [new Uint32Array(count), new Uint32Array(count)];
  for (let y = 0, dot = 0; y < height; y++) {
    for (let x = 0; x < width; x++, dot++) {
      const cols = colEdges[x + 1] - colEdges[x];
      const wallShare = walls[dot] / (cols * (rowEdges[y + 1] - rowEdges[y]));
      const shade = shadeOf(wallShare);
      before[dot] = (picked?.[dot] ? pickedShades : openShades)[shade];
      if (!stepOf || wallShare === 1 || picked?.[dot]) continue;
      const corner = rowEdges[y] * grid.cols + colEdges[x];
      const entry = marks.entryOf[firstOpen(grid, corner, cols)];
      if (entry === NO_ENTRY) continue;
      entries[dot] = entry;
      after[dot] = ringShades[stepOf(entry)][Math.min(shade, DARKEST_RING_SHADE)];
    }
  }
  const pixels = { width, height, data: new Uint8ClampedArray(count * 4) };
  return { pixels, entries, before, after };
}

/** Maps an entry to one of `steps` colours, without searching through millions of rings. */
function stepFinder(marks: Marks, steps: number): (entry: number) => number {
  const rings = ringsIn(marks);
  const { distances, ringStarts, cells } = marks;
  if (distances)
    return (entry) => Math.min(Math.ceil((ringOf(marks, entry, rings) * steps) / rings), steps);
  const stepStarts = Int32Array.from(
    { length: steps },
    (_, step) => ringStarts[Math.floor((step * rings) / steps)] ?? cells.length,
  );
  let step = 1;
  return (entry) => {
    // Most dots have the colour of the one before.
    const isSame = entry >= stepStarts[step - 1] && (step === steps || entry < stepStarts[step]);
    if (!isSame) step = countBelow(stepStarts, entry + 1);
    return step;
  };
}

/** The first open cell of the block that starts at `corner`. The block must have one. */
function firstOpen({ cells, cols }: FlatGrid, corner: number, width: number): number {
  for (let first = corner; first < cells.length; first += cols) {
    for (let index = first; index < first + width; index++) if (cells[index] === 0) return index;
  }
  return corner;
}

function shadeOf(wallShare: number): number {
  return wallShare === 0 ? 0 : Math.round(SHADES * Math.max(FAINTEST_WALL, wallShare));
}

/** Opaque RGBA as one little-endian word, the byte order of every machine that runs WebAssembly. */
export function packRgb([red, green, blue]: Rgb): number {
  return (0xff000000 | (blue << 16) | (green << 8) | red) >>> 0;
}
