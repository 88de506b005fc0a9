// Paints small cells as one image with at most a dot for each device pixel. What lies under each
// dot is looked up once for a view, so a frame of playback costs the same on a grid of any size.

import { countBelow, NO_ENTRY } from '../engine/run.ts';
import type { FlatGrid } from '../engine/types.ts';
import { mix, type Rgb, ringRgb } from '../theme/palette.ts';
import { isDone, type Marks, ringOf, ringsIn } from '../timeline/scene.ts';
import { type Blocks, blocksOf, sumBlocks } from './blocks.ts';
import type { Brush } from './brush.ts';
import type { DotImage } from './surface.ts';
import { visibleWindow } from './view.ts';

/** More dots than this for a CSS pixel cost time and show little more. */
const MAX_SCALE = 2;
/** The least that any wall darkens its dot, so that a thin one never fades away. */
const FAINTEST_WALL = 0.3;
const SHADES = 16;
/** A maze is half walls, which would turn its rings to mud. */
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

export class Raster {
  // Apart, so that a run which arrives for a grid on show does not count its walls again.
  #blocks = remembering<Blocks>();
  #dots = remembering<Dots>();

  paint(brush: Brush): void {
    const { surface, scene, view, palette } = brush;
    const window = visibleWindow(view, scene.grid);
    const [rows, cols] = [window.endRow - window.firstRow, window.endCol - window.firstCol];
    if (rows <= 0 || cols <= 0) return;
    const density = Math.min(1, view.cell * Math.min(surface.scale, MAX_SCALE));
    const [width, height] = [Math.ceil(cols * density), Math.ceil(rows * density)];

    const blocks = this.#blocks([scene.grid.cells, JSON.stringify([window, width, height])], () =>
      blocksOf(scene.grid, window, width, height),
    );
    const sources = [blocks, scene.marks?.entryOf, scene.overlay, JSON.stringify(palette)];
    const dots = this.#dots(sources, () => sample(brush, blocks));
    colorDots(brush, dots);
    const box = {
      x: view.left + window.firstCol * view.cell,
      y: view.top + window.firstRow * view.cell,
      // A grid of one row may be far thinner than a pixel.
      width: Math.max(cols * view.cell, 2),
      height: Math.max(rows * view.cell, 2),
    };
    surface.image(dots.pixels, box);
  }

  /** Frees the dots. Needed too when a scene's cells were changed in place. */
  forget(): void {
    this.#blocks = remembering();
    this.#dots = remembering();
  }
}

/** Gives what it last made, for as long as the sources are the same. */
function remembering<T>(): (sources: unknown[], make: () => T) => T {
  let last: { sources: unknown[]; made: T } | undefined;
  return (sources, make) => {
    if (!last || sources.some((source, at) => source !== last?.sources[at])) {
      last = { sources, made: make() };
    }
    return last.made;
  };
}

function colorDots({ scene, palette }: Brush, { pixels, entries, before, after }: Dots): void {
  const { marks } = scene;
  const out = new Uint32Array(pixels.data.buffer);
  out.set(before);
  if (!marks) return;
  const front = packed(palette.queued);
  const { queued, popped, previous } = marks;
  // With the queue in order, the common case needs no call.
  const surelyDone = marks.popOf ? 0 : popped;
  for (let dot = 0; dot < entries.length; dot++) {
    let entry = entries[dot];
    while (previous && entry >= queued) entry = previous[entry];
    if (entry === NO_ENTRY || entry >= queued) continue;
    out[dot] = entry < surelyDone || isDone(marks, entry) ? after[dot] : front;
  }
}

function sample({ scene, palette }: Brush, blocks: Blocks): Dots {
  const { grid, marks, overlay } = scene;
  const { width, height, rowEdges, colEdges, walls } = blocks;
  const picked = overlay && sumBlocks(overlay, grid.cols, rowEdges, colEdges);
  const shadesOf = (color: Rgb) =>
    Uint32Array.from({ length: SHADES + 1 }, (_, shade) =>
      packed(mix(color, palette.wall, shade / SHADES)),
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

/** An entry's place on a scale of `steps` colours, without a search through millions of rings. */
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

/** In a block that is `width` cells wide from its corner, and that has an open cell. */
function firstOpen({ cells, cols }: FlatGrid, corner: number, width: number): number {
  for (let first = corner; first < cells.length; first += cols) {
    for (let index = first; index < first + width; index++) if (cells[index] === 0) return index;
  }
  return corner;
}

function shadeOf(wallShare: number): number {
  return wallShare === 0 ? 0 : Math.round(SHADES * Math.max(FAINTEST_WALL, wallShare));
}

/** Opaque RGBA as one word. WebAssembly runs on little-endian machines alone. */
export function packed([red, green, blue]: Rgb): number {
  return (0xff000000 | (blue << 16) | (green << 8) | red) >>> 0;
}
