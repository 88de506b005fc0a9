import { counted } from '../common/format.ts';
import { distanceOf, entriesBefore, NO_ENTRY } from '../engine/run.ts';
import { Exercise, type Reply } from './exercise.ts';
import { answerSentence, cellName, wallReply } from './run-queries.ts';

/** The most cells that one sentence lists. */
const LISTED = 8;

/** The reader says which cell leaves the queue next, without seeing the queue's order. */
export class NextPop extends Exercise {
  /** How many pops the reader has made. */
  done = 0;
  #hints = 0;

  get prompt(): string {
    return this.done === 0
      ? 'Only the start is in the queue. Pick it first.'
      : 'Which cell leaves the queue next?';
  }

  get solved(): boolean {
    return this.done >= this.run.pops;
  }

  get shown(): number[] {
    return [...Array(this.#queued).keys()];
  }

  try(cell: number): Reply {
    return wallReply(this.run, cell) ?? this.#wrongPick(cell) ?? this.#accept(cell);
  }

  hint(): Reply {
    const front = this.run.cells[this.done];
    if (this.#hints++ > 0) {
      return { tone: 'hint', evidence: [front], text: `Try ${cellName(this.run, front)}.` };
    }
    const text = `First in, first out. The queue is: ${this.#listed(this.done)}.`;
    return { tone: 'hint', text };
  }

  get #queued(): number {
    return entriesBefore(this.run, this.done);
  }

  /** The entries from `first` to the back of the queue. */
  #listed(first: number): string {
    const cells = this.run.cells.subarray(first, this.#queued);
    const names = Array.from(cells.subarray(0, LISTED), (cell) => cellName(this.run, cell));
    return names.join(', ') + (cells.length > LISTED ? ' and more' : '');
  }

  #accept(cell: number): Reply {
    const before = this.#queued;
    this.done++;
    this.#hints = 0;
    const queued = `It enqueues ${this.#listed(before) || 'nothing new'}.`;
    const text = `Yes, ${cellName(this.run, cell)}. ${this.solved ? answerSentence(this.run) : queued}`;
    return { tone: 'right', text };
  }

  #wrongPick(cell: number): Reply | undefined {
    const { run } = this;
    const entry = run.entryOf[cell];
    if (entry === this.done) return undefined;
    const name = cellName(run, cell);
    const wrong = { tone: 'wrong', wrong: cell } as const;
    const queue = [...run.cells.subarray(this.done, this.#queued)];
    if (entry === NO_ENTRY || entry >= this.#queued) {
      const why =
        this.done === 0
          ? 'the start has to leave first'
          : 'none of its neighbours has been popped yet';
      const text = `${name} is not in the queue: ${why}.`;
      return { ...wrong, evidence: queue, text };
    }
    if (entry < this.done) {
      const text = `${name} has already left the queue, and a visited cell never goes back in.`;
      return { ...wrong, text };
    }
    const ring = distanceOf(run, this.done);
    if (distanceOf(run, entry) > ring) {
      const evidence = queue.filter((other) => distanceOf(run, run.entryOf[other]) === ring);
      const text = `${name} is in a later ring. All of ring ${ring} leaves before any of ring ${ring + 1}.`;
      return { ...wrong, evidence, text };
    }
    const ahead = entry - this.done;
    const text = `${name} is in the right ring, but ${counted(ahead, 'cell')} joined the queue before it.`;
    return { ...wrong, evidence: queue.slice(0, ahead), text };
  }
}
