import type { Run } from '../engine/run.ts';

export type PracticeTask = 'ring' | 'pop' | 'answer';

/** What the reader did: chose a cell or a length, asked for a hint, or started over. */
export type Action = number | 'hint' | 'retry';

/** What the reader is told, and what the board shows to back it up. Cells are row-major indices. */
export interface Reply {
  tone: 'right' | 'wrong' | 'hint';
  text: string;
  /** The cell that was picked in error. */
  wrong?: number;
  /** The cells that the text refers to, which the board circles. */
  evidence?: number[];
  /** A path to draw on the board. */
  way?: Int32Array;
}

/** One round of one task. It judges picks against the recorded run, and does no search itself. */
export abstract class Exercise {
  readonly run: Run;
  abstract readonly prompt: string;
  abstract readonly solved: boolean;
  /** The entries on the board. The first `done` have left the queue, and the rest wait in it. */
  abstract readonly shown: number[];
  abstract readonly done: number;

  constructor(run: Run) {
    this.run = run;
  }

  /** `choice` is a cell, or for the task 'answer' a length. */
  abstract try(choice: number): Reply;
  /** Each call gives a stronger hint, until the reader makes a right pick. */
  abstract hint(): Reply;
}
