// What a user's run looks like on the board and in the frontier strip.

import { contains, indexOf } from '../../engine/grid.ts';
import { NO_ENTRY } from '../../engine/run.ts';
import type { Cell } from '../../engine/types.ts';
import type { Replay, ReplayEntry, ReplayState } from '../../judge/replay/replay.ts';
import type { Marks, Scene } from '../../timeline/scene.ts';
import { type Frontier, MOST_ENTRIES_SHOWN } from '../../timeline/timeline.ts';

const ORDERS = {
  oldest: 'oldest first',
  newest: 'newest first',
  other: 'in the order they joined',
  recursion: 'innermost call first',
};

export class ReplayScenes {
  /** The grid before any of the code has run. */
  readonly empty: Scene;
  readonly #replay: Replay;
  /** The entries on open cells. A colour on any other cell would hide that it is a wall. */
  readonly #drawn: ReplayEntry[];
  readonly #indices: Map<ReplayEntry | undefined, number>;
  /** Whether a cell may have several entries, of which the board can show only one. */
  readonly #hasRepeats: boolean;
  /** For each entry, its index in the replay and its place on the colour scale. */
  readonly #places = new Map<ReplayEntry, { key: number; ring: number }>();
  readonly #marks: Omit<Marks, 'queued' | 'popped'> & { rings: number; distances: Int32Array };

  constructor(replay: Replay, empty: Scene) {
    const { grid, entries } = replay;
    this.empty = empty;
    this.#replay = replay;
    this.#drawn = entries.filter(({ cell }) => this.#isOpen(cell));
    // The scale begins at 1, wherever the code begins to count.
    const shift = 1 - (entries[0]?.distance ?? 1);
    for (const [key, entry] of entries.entries()) {
      const parent = this.#places.get(entries[entry.parent ?? NO_ENTRY]);
      const ring = entry.distance === undefined ? (parent?.ring ?? 0) + 1 : entry.distance + shift;
      this.#places.set(entry, { key, ring });
    }

    const drawn = this.#drawn;
    const cells = Int32Array.from(drawn, ({ cell }) => indexOf(grid, cell));
    const entryOf = new Int32Array(grid.cells.length).fill(NO_ENTRY);
    for (const [entry, cell] of cells.entries()) entryOf[cell] = entry;
    this.#hasRepeats = replay.order === 'recursion' || new Set(cells).size < cells.length;
    const taken = drawn.filter(({ takenAt }) => takenAt !== undefined);
    const pops = indicesOf(taken.sort((a, b) => Number(a.takenAt) - Number(b.takenAt)));
    this.#indices = indicesOf(drawn);
    const distances = Int32Array.from(drawn, (entry) => this.#places.get(entry)?.ring ?? 1);
    this.#marks = {
      cells,
      entryOf,
      distances,
      parents: Int32Array.from(
        drawn,
        ({ parent = -1 }) => this.#indices.get(entries[parent]) ?? NO_ENTRY,
      ),
      popOf: Int32Array.from(drawn, (entry) => pops.get(entry) ?? NO_ENTRY),
      ringStarts: new Int32Array(),
      rings: distances.reduce((most, ring) => Math.max(most, ring), 1),
    };
  }

  /** A frame shows that a cell is marked, and a number is the distance that the code gave it. */
  sceneAt(step: number, state: ReplayState): Scene {
    const { inHand, marked, distances } = state;
    const { grid, names } = this.#replay;
    const queued = this.#drawn.filter((entry) => entry.step <= step);
    const popped = queued.filter(({ takenAt = Infinity }) => takenAt <= step).length;
    const current = this.#indices.get(inHand) ?? NO_ENTRY;
    const entryOf = this.#hasRepeats ? this.#entriesToShow(queued, state) : this.#marks.entryOf;
    // Where each entry carries its own distance, the number must be that of the entry on show.
    const distanceAt = (cell: number) =>
      this.#hasRepeats && !names.distances
        ? this.#drawn[entryOf[cell]]?.distance
        : distances.get(cell);
    return {
      ...this.empty,
      marks: { ...this.#marks, entryOf, queued: queued.length, popped, current },
      overlay: grid.cells.map((_, cell) => Number(marked.has(cell))),
      digits: Array.from(grid.cells, (_, cell) => distanceAt(cell) ?? -1),
      flags: inHand && current === NO_ENTRY ? [{ kind: 'pick', cell: inHand.cell }] : [],
    };
  }

  /**
   * How often each cell was queued in the whole recording, as its number and its colour. In a
   * recursion, only the calls count that went on to make others.
   */
  counts(): Scene {
    const { grid, entries, order } = this.#replay;
    const parents = new Set(entries.map(({ parent = NO_ENTRY }) => entries[parent]));
    const totals = new Int32Array(grid.cells.length);
    for (const entry of this.#drawn) {
      if (order !== 'recursion' || parents.has(entry)) totals[indexOf(grid, entry.cell)]++;
    }
    const { length } = this.#drawn;
    const marks: Marks = {
      ...this.#marks,
      entryOf: this.#marks.entryOf.map((entry, cell) => (totals[cell] > 0 ? entry : NO_ENTRY)),
      distances: this.#marks.cells.map((cell) => totals[cell]),
      rings: Math.max(...totals),
      popOf: undefined,
      queued: length,
      popped: length,
    };
    return { ...this.empty, marks };
  }

  /** None if no frontier was recognised. */
  frontiers(state: ReplayState | undefined): Frontier[] {
    const { names, order } = this.#replay;
    if (!order) return [];
    const listed = state ? this.#pending(state) : [];
    const entries = listed.slice(0, MOST_ENTRIES_SHOWN).map((entry) => ({
      key: 0,
      ring: 1,
      ...this.#places.get(entry),
      cell: entry.cell,
      label: String(entry.distance ?? '·'),
      rings: this.#marks.rings,
    }));
    const name = names.frontier ?? 'Queue';
    return [{ name, order: ORDERS[order], size: listed.length, entries }];
  }

  /** The entries that wait, or the calls of a recursion that are open, in the order of ORDERS. */
  #pending({ waiting, inHand }: ReplayState): ReplayEntry[] {
    const { order, entries } = this.#replay;
    if (order !== 'recursion') {
      const joined = [...waiting].sort((a, b) => a.step - b.step);
      return order === 'newest' ? joined.reverse() : joined;
    }
    const calls = [];
    for (let call = inHand; call; call = entries[call.parent ?? NO_ENTRY]) calls.push(call);
    return calls;
  }

  /**
   * For each cell, the nearest of its entries that wait, or else of those that were taken. Of a
   * recursion only the open calls show, since the others belong to routes that it has left.
   */
  #entriesToShow(queued: ReplayEntry[], state: ReplayState): Int32Array {
    const { cells, distances, entryOf } = this.#marks;
    const shown = entryOf.map(() => NO_ENTRY);
    const show = (entries: (ReplayEntry | undefined)[]) => {
      const indices = entries.flatMap((entry) => this.#indices.get(entry) ?? []);
      for (const index of indices.sort((a, b) => distances[b] - distances[a]))
        shown[cells[index]] = index;
    };
    const isRecursion = this.#replay.order === 'recursion';
    if (!isRecursion) show(queued);
    show(this.#pending(state));
    if (!isRecursion) show([state.inHand]);
    return shown;
  }

  #isOpen(cell: Cell): boolean {
    const { grid, open } = this.#replay;
    return contains(grid, cell) && open[indexOf(grid, cell)];
  }
}

function indicesOf<T>(items: T[]): Map<T, number> {
  return new Map(items.map((item, index) => [item, index]));
}
