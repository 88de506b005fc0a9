import { expose, transfer } from 'comlink';
import { pathIndices } from '../../engine/library.ts';
import { optionsOf, type Query } from '../../engine/query.ts';
import { generate, type Recipe } from '../../engine/recipe.ts';
import { loadEngine } from '../../engine/wasm.ts';
import { gifOf } from '../../export/gif.ts';
import { type Illustration, pngOf, svgOf } from '../../export/picture.ts';
import { popsCsv } from '../../export/pops.ts';
import type { PixelOptions } from '../../formats/pixels.ts';
import { WRITERS } from '../../formats/write.ts';
import { type PackedSetup, unpack } from '../model/packed.ts';
import { openEnds } from './open-ends.ts';
import { read } from './read-grid.ts';
import { regenerate } from './regenerate.ts';
import { buffersOf, type SolveOptions, solve, summarise, timelineOf } from './solution.ts';

/** An export records the run again in the worker, which costs less than sending the run there. */
export interface ExportSettings extends Pick<Illustration, 'grain' | 'palette'> {
  packed: PackedSetup;
  options: SolveOptions;
}

type OnProgress = (share: number) => void;

async function illustrationOf(settings: ExportSettings): Promise<Illustration> {
  const solution = solve(await loadEngine(), unpack(settings.packed), settings.options);
  return {
    timeline: timelineOf(solution),
    overlay: solution.onPaths?.marks,
    grain: settings.grain,
    palette: settings.palette,
  };
}

const tasks = {
  async heapBytes() {
    return (await loadEngine()).heapBytes;
  },
  /** Takes buffers, which are freed when this worker is ended. */
  discard(_buffers: ArrayBuffer[]) {},
  async pathIndices(packed: PackedSetup) {
    const path = pathIndices(await loadEngine(), unpack(packed).grid, optionsOf(packed));
    return transfer(path, [path.buffer]);
  },
  async solve(packed: PackedSetup, options: SolveOptions) {
    const solution = solve(await loadEngine(), unpack(packed), options);
    return transfer(solution, buffersOf(solution));
  },
  async summarise(packed: PackedSetup) {
    return summarise(await loadEngine(), unpack(packed));
  },
  async openEnds(packed: PackedSetup) {
    return openEnds(await loadEngine(), unpack(packed));
  },
  async generate(recipe: Recipe) {
    const grid = generate(await loadEngine(), recipe);
    return transfer(grid, [grid.cells.buffer]);
  },
  async regenerate(recipe: Recipe, query: Query) {
    const setup = regenerate(await loadEngine(), recipe, query);
    return transfer(setup, [setup.grid.cells.buffer]);
  },
  async read(source: string | Blob, options: PixelOptions) {
    const reading = await read(await loadEngine(), source, options);
    return transfer(reading, [reading.cells.buffer]);
  },
  text(packed: PackedSetup, format: keyof typeof WRITERS) {
    const { write, type } = WRITERS[format];
    return new Blob([write(unpack(packed).grid, packed)], { type });
  },
  async png(settings: ExportSettings, position?: number) {
    return pngOf(await illustrationOf(settings), position);
  },
  async svg(settings: ExportSettings, position?: number) {
    return svgOf(await illustrationOf(settings), position);
  },
  async gif(settings: ExportSettings, stops: [from: number, to: number], onProgress: OnProgress) {
    return gifOf(await illustrationOf(settings), stops, onProgress);
  },
  async pops({ packed, options }: ExportSettings, onProgress: OnProgress) {
    return popsCsv(solve(await loadEngine(), unpack(packed), options).run, onProgress);
  },
};

export type Tasks = typeof tasks;

expose(tasks);
