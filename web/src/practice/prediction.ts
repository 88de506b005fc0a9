import { lengthOf } from '../engine/run.ts';
import { Exercise, type Reply } from './exercise.ts';
import { answerSentence, cellsOfRing, entriesIn, lastRing } from './run-queries.ts';

/** The reader predicts the answer. Hints and wrong answers uncover rings. */
export class Prediction extends Exercise {
  readonly prompt = 'How many cells are on the shortest path?';
  solved = false;
  #rings = 0;

  get done(): number {
    return entriesIn(this.run, this.#rings);
  }

  get shown(): number[] {
    return [...Array(this.done).keys()];
  }

  try(length: number): Reply {
    const { run } = this;
    const answer = lengthOf(run);
    if (length === answer) {
      this.solved = true;
      this.#rings = lastRing(run);
      return { tone: 'right', text: `Yes. ${answerSentence(run)}` };
    }
    if (run.cells.length === 0) {
      return this.#wrong(0, 'Look at the start and the goal. Are both open?');
    }
    if (answer === -1) {
      return this.#wrong(lastRing(run), 'These are all the rings. Is the goal in one?');
    }
    if (length === -1) {
      const text = 'There is a path. Keep going from these rings to reach the goal.';
      return this.#wrong(Math.floor(answer / 2), text);
    }
    if (length > answer) {
      const text = `There is a path shorter than ${length}. Keep going from these rings.`;
      return this.#wrong(Math.floor(answer / 2), text);
    }
    const counting = length === answer - 1 ? ' Count cells, not moves: the start is 1.' : '';
    const text = `${length} is too few: the goal is beyond ring ${length}.${counting}`;
    return this.#wrong(length, text);
  }

  hint(): Reply {
    const { run } = this;
    if (this.#rings >= lastRing(run)) return { tone: 'hint', text: answerSentence(run) };
    const ring = ++this.#rings;
    const text = ring === 1 ? 'The start is ring 1.' : `Here is ring ${ring}. Keep going from it.`;
    return { tone: 'hint', evidence: cellsOfRing(run, ring), text };
  }

  #wrong(rings: number, text: string): Reply {
    this.#rings = Math.max(this.#rings, rings);
    return { tone: 'wrong', text };
  }
}
