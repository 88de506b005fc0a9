// What a user's run looks like on the board and in the frontier strip.

import { contains, indexOf, isWall } from '../../engine/grid.ts';
import { NO_ENTRY } from '../../engine/run.ts';
import type { Cell } from '../../engine/types.ts';
import type { Marks, Scene } from '../../timeline/scene.ts';
import { type Frontier, MOST_ENTRIES_SHOWN } from '../../timeline/timeline.ts';
import type { Replay, ReplayEntry, ReplayState } from '../replay/replay.ts';

const ORDERS = {
  oldest: 'oldest first',
  newest: 'newest first',
  other: 'in the order they leave',
  recursion: 'innermost call first',
};

export class ReplayScenes {
  readonly #replay: Replay;
  /** The entries on open cells. A colour on any other cell would hide that it is a wall. */
  readonly #drawn: ReplayEntry[];
  /** For each entry, its index in the replay and its place on the colour scale. */
  readonly #places = new Map<ReplayEntry, { key: number; ring: number }>();
  readonly #marks: Omit<Marks, 'queued' | 'popped'> & { rings: number };

  constructor(replay: Replay) {
    const { grid, entries } = replay;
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
    const previous = cells.map((cell, entry) => {
      const before = entryOf[cell];
      entryOf[cell] = entry;
      return before;
    });
    const taken = drawn.filter(({ takenAt }) => takenAt !== undefined);
    const pops = indicesOf(taken.sort((a, b) => Number(a.takenAt) - Number(b.takenAt)));
    const indices = indicesOf(drawn);
    const distances = Int32Array.from(drawn, (entry) => this.#places.get(entry)?.ring ?? 1);
    this.#marks = {
      cells,
      entryOf,
      previous,
      distances,
      parents: Int32Array.from(
        drawn,
        ({ parent = -1 }) => indices.get(entries[parent]) ?? NO_ENTRY,
      ),
      popOf: Int32Array.from(drawn, (entry) => pops.get(entry) ?? NO_ENTRY),
      ringStarts: new Int32Array(),
      rings: distances.reduce((most, ring) => Math.max(most, ring), 1),
    };
  }

  /** The grid before any of the code has run. */
  get empty(): Scene {
    const { grid } = this.#replay;
    return { grid, start: [0, 0], goal: [grid.rows - 1, grid.cols - 1] };
  }

  /** A frame shows that a cell is marked, and a number is the distance that the code gave it. */
  sceneAt(step: number, { inHand, marked, distances }: ReplayState): Scene {
    const { cells } = this.#replay.grid;
    const queued = this.#drawn.filter((entry) => entry.step <= step);
    const popped = queued.filter(({ takenAt = Infinity }) => takenAt <= step).length;
    const current = inHand ? this.#drawn.indexOf(inHand) : NO_ENTRY;
    return {
      ...this.empty,
      marks: { ...this.#marks, queued: queued.length, popped, current },
      overlay: cells.map((_, index) => Number(marked.has(index))),
      digits: Array.from(cells, (_, index) => distances.get(index) ?? -1),
      flags: inHand && current === NO_ENTRY ? [{ kind: 'pick', cell: inHand.cell }] : [],
    };
  }

  /** How often each cell was queued in the whole recording, as its number and its colour. */
  counts(): Scene {
    const totals = new Int32Array(this.#replay.grid.cells.length);
    for (const cell of this.#marks.cells) totals[cell]++;
    const { length } = this.#drawn;
    const rings = Math.max(...totals);
    const distances = this.#marks.cells.map((cell) => totals[cell]);
    const marks = { ...this.#marks, distances, rings, popOf: undefined };
    return { ...this.empty, marks: { ...marks, queued: length, popped: length } };
  }

  /** None if no frontier was recognised. In a recursion it lists the calls that are open. */
  frontiers(state: ReplayState | undefined): Frontier[] {
    const { names, order, entries } = this.#replay;
    if (!order) return [];
    const listed = [...(state?.waiting ?? [])];
    if (order === 'newest') listed.reverse();
    if (order === 'recursion') {
      for (let call = state?.inHand; call; call = entries[call.parent ?? NO_ENTRY])
        listed.push(call);
    }
    const shown = listed.slice(0, MOST_ENTRIES_SHOWN).map((entry) => ({
      key: 0,
      ring: 1,
      ...this.#places.get(entry),
      cell: entry.cell,
      label: String(entry.distance ?? '·'),
      rings: this.#marks.rings,
    }));
    const name = names.frontier ?? 'Queue';
    return [{ name, order: ORDERS[order], size: listed.length, entries: shown }];
  }

  #isOpen(cell: Cell): boolean {
    return contains(this.#replay.grid, cell) && !isWall(this.#replay.grid, cell);
  }
}

function indicesOf<T>(items: T[]): Map<T, number> {
  return new Map(items.map((item, index) => [item, index]));
}
