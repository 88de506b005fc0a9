// The boards of a problem's search: one for each number of walls removed, or one for them all.

import { cellAt } from '../../engine/grid.ts';
import { GOAL, START } from '../../engine/multi-search.ts';
import { type DetailedRun, NO_ENTRY } from '../../engine/run.ts';
import type { Cell, FlatGrid } from '../../engine/types.ts';
import type { Flag, Scene } from '../../timeline/scene.ts';
import type { Frame, Panel } from '../../timeline/timeline.ts';
import type { Input } from '../input.ts';
import { entriesTo, entryIn, isWallAt, type Moment } from './moment.ts';
import type { Showing } from './showing.ts';

/** With more layers than this, the boards follow the search. */
const MOST_BOARDS = 3;

/** What one board shows of a run. The board animates only while these arrays stay the same. */
interface Layer {
  entryOf: Int32Array;
  path: number[];
}

export class Boards {
  readonly #run: DetailedRun;
  /** The board before the search begins. */
  readonly #blank: Scene;
  /** For each entry, its cell. */
  readonly #cells: Int32Array;
  readonly #layers = new Map<number | string, Layer>();

  constructor(showing: Showing, { grid, extra }: Input, run: DetailedRun) {
    const size = grid.cells.length;
    this.#run = run;
    this.#cells = run.cells.map((state) => state % size);
    this.#blank = {
      grid: showing.hasWalls ? grid : { ...grid, cells: new Uint8Array(size) },
      contents: showing.contentsOf({ grid, extra }),
      start: showing.letters.includes('start') ? onlyCell(run.grid, START) : undefined,
      goal: showing.letters.includes('goal') ? onlyCell(run.grid, GOAL) : undefined,
    };
  }

  /** All the layers on one board. A cell shows its first entry, or in the end the path's. */
  merged(moment: Moment, isRingStop: boolean): Scene {
    const layer = this.#layer(moment.isLast ? 'last' : 'first', () => {
      const entryOf = new Int32Array(this.#blank.grid.cells.length).fill(NO_ENTRY);
      const path = moment.isLast ? entriesTo(this.#run, this.#run.arrival) : [];
      for (const entry of [...[...this.#cells.keys()].reverse(), ...path]) {
        entryOf[this.#cells[entry]] = entry;
      }
      return { entryOf, path: path.map((entry) => this.#cells[entry]) };
    });
    return this.#scene(moment, layer, !isRingStop, true);
  }

  layered(moment: Moment, isRingStop: boolean): Frame['boards'] {
    const { run, search, current, neighbour, step } = moment;
    const { removals = 0 } = search;
    const from = current === NO_ENTRY ? 0 : entryIn(run, current).removed;
    const isRemoving =
      neighbour && ['queued', 'visited'].includes(step) && isWallAt(search, neighbour);
    const count = Math.min(removals + 1, MOST_BOARDS);
    const first = Math.max(0, Math.min(from - 1, removals + 1 - count));
    const panelOf = (removed: number): Panel => {
      const layer = this.#layer(removed, () => this.#layerWith(removed));
      const isTarget = removed === from + Number(!!isRemoving);
      const scene = this.#scene(moment, layer, removed === from && !isRingStop, isTarget);
      if (removals === 0) return { scene };
      const start = removed === 0 ? scene.start : undefined;
      return { scene: { ...scene, start }, title: `k left: ${removals - removed}` };
    };
    const others = Array.from({ length: count - 1 }, (_, place) => panelOf(first + place + 1));
    return [panelOf(first), ...others];
  }

  #layer(key: number | string, make: () => Layer): Layer {
    const layer = this.#layers.get(key) ?? make();
    this.#layers.set(key, layer);
    return layer;
  }

  /** A layer's part of the path runs on into the wall by which it leaves. */
  #layerWith(removed: number): Layer {
    const size = this.#blank.grid.cells.length;
    const states = [...this.#run.path];
    const isHere = (place: number) => Math.floor(states[place] / size) === removed;
    return {
      entryOf: this.#run.entryOf.subarray(removed * size, (removed + 1) * size),
      path: states.filter((_, place) => isHere(place) || isHere(place - 1)).map((at) => at % size),
    };
  }

  #scene(moment: Moment, { entryOf, path }: Layer, hasCurrent: boolean, hasFlag: boolean): Scene {
    const { run, step, queued, popped, current, neighbour, isLast, rings } = moment;
    const flags: Flag[] = [];
    if (neighbour && hasFlag) {
      const kind = step === 'queued' ? 'accept' : 'reject';
      flags.push({ kind, cell: neighbour, from: entryIn(run, current).cell });
    }
    const outlined = hasCurrent && !isLast ? current : undefined;
    const progress = { rings, queued, popped, current: outlined, countsFromZero: true };
    return {
      ...this.#blank,
      marks: { ...run, ...progress, cells: this.#cells, entryOf },
      lines: isLast && path.length > 0 ? [{ kind: 'path', cells: path }] : [],
      flags,
    };
  }
}

function onlyCell(roles: FlatGrid, role: number): Cell | undefined {
  const hasRole = (value: number) => (value & role) !== 0;
  const index = roles.cells.findIndex(hasRole);
  const isOnly = index >= 0 && !roles.cells.subarray(index + 1).some(hasRole);
  return isOnly ? cellAt(roles, index) : undefined;
}
