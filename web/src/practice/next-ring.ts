import { areAdjacent, cellAt } from '../engine/grid.ts';
import { distanceOf, NO_ENTRY, wayTo } from '../engine/run.ts';
import { Exercise, type Reply } from './exercise.ts';
import {
  answerSentence,
  cellName,
  cellsOfRing,
  entriesIn,
  lastRing,
  wallReply,
} from './run-queries.ts';

/** The reader picks the cells of each ring, in any order. */
export class NextRing extends Exercise {
  /** The outermost complete ring. */
  #ring = 1;
  readonly #picked = new Set<number>();
  #hints = 0;

  get prompt(): string {
    return `Pick every cell of ring ${this.#ring + 1}, in any order.`;
  }

  get solved(): boolean {
    return this.#ring >= lastRing(this.run);
  }

  get done(): number {
    return entriesIn(this.run, this.#ring);
  }

  get shown(): number[] {
    const picked = [...this.#picked].map((cell) => this.run.entryOf[cell]);
    return [...Array(this.done).keys(), ...picked];
  }

  try(cell: number): Reply {
    return wallReply(this.run, cell) ?? this.#wrongPick(cell) ?? this.#accept(cell);
  }

  hint(): Reply {
    const { run } = this;
    const [cell] = this.#missing;
    if (this.#hints++ > 0) {
      return { tone: 'hint', evidence: [cell], text: `Try ${cellName(run, cell)}.` };
    }
    const parent = run.cells[run.parents[run.entryOf[cell]]];
    const text = `Look around ${cellName(run, parent)} for an open neighbour with no number yet.`;
    return { tone: 'hint', evidence: [parent], text };
  }

  get #missing(): number[] {
    return cellsOfRing(this.run, this.#ring + 1).filter((cell) => !this.#picked.has(cell));
  }

  #accept(cell: number): Reply {
    this.#picked.add(cell);
    this.#hints = 0;
    const yes = `Yes, ${cellName(this.run, cell)}.`;
    const left = this.#missing.length;
    if (left > 0) return { tone: 'right', text: `${yes} ${left} more in this ring.` };
    this.#picked.clear();
    this.#ring++;
    const next = this.solved ? answerSentence(this.run) : `Ring ${this.#ring} is complete.`;
    return { tone: 'right', text: `${yes} ${next}` };
  }

  #wrongPick(cell: number): Reply | undefined {
    const { run } = this;
    const name = cellName(run, cell);
    const entry = run.entryOf[cell];
    const ring = entry === NO_ENTRY ? undefined : distanceOf(run, entry);
    const wrong = { tone: 'wrong', wrong: cell } as const;
    if (ring !== undefined && (ring <= this.#ring || this.#picked.has(cell))) {
      const text = `${name} is already visited, in ring ${ring}. A cell is only enqueued once.`;
      return { ...wrong, text };
    }
    if (ring === this.#ring + 1) return undefined;

    const outermost = cellsOfRing(run, this.#ring);
    // A cell that touches this ring but is not in the next one must be an illegal diagonal move.
    const diagonal = outermost.find((other) =>
      areAdjacent(cellAt(run.grid, cell), cellAt(run.grid, other)),
    );
    if (diagonal !== undefined) {
      const why =
        run.rules === 'four'
          ? 'with four moves there is no diagonal step'
          : 'you can’t cut the corner of a wall';
      const text = `${name} is not a neighbour of ${cellName(run, diagonal)}: ${why}.`;
      return { ...wrong, evidence: [diagonal], text };
    }
    if (ring === undefined) {
      const text = `${name} is not a neighbour of any cell in ring ${this.#ring}.`;
      return { ...wrong, evidence: outermost, text };
    }
    const text = `${name} is in a later ring: it is ${ring - this.#ring} moves from ring ${this.#ring}, not one.`;
    const way = wayTo(run, entry).subarray(this.#ring - 1);
    return { ...wrong, way, text };
  }
}
