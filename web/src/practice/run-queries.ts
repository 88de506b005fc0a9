import { cellAt, cellText } from '../engine/grid.ts';
import type { Run } from '../engine/run.ts';
import type { Reply } from './exercise.ts';

// What the exercises read from a run. Rings count from 1, as distances do.

/** How many entries the first `rings` rings hold. */
export function entriesIn(run: Run, rings: number): number {
  return run.ringStarts[rings] ?? run.cells.length;
}

export function cellsOfRing(run: Run, ring: number): number[] {
  return [...run.cells.subarray(entriesIn(run, ring - 1), entriesIn(run, ring))];
}

/** The goal's ring, or else the last one. A ring beyond the goal's is only partly recorded. */
export function lastRing(run: Run): number {
  return run.path.length || run.ringStarts.length;
}

export function cellName(run: Run, cell: number): string {
  return cellText(cellAt(run.grid, cell));
}

export function wallReply(run: Run, cell: number): Reply | undefined {
  if (run.grid.cells[cell] === 0) return undefined;
  const text = `${cellName(run, cell)} is a wall, and a wall never joins the queue.`;
  return { tone: 'wrong', wrong: cell, text };
}

/** The sentence that gives the answer and its reason. */
export function answerSentence(run: Run): string {
  return {
    found: `The goal is in ring ${run.path.length}, so the answer is ${run.path.length}.`,
    queueEmpty: 'The search ran out of cells before it reached the goal, so the answer is -1.',
    startBlocked: 'The start is a wall, so the answer is -1.',
    goalBlocked: 'The goal is a wall, so the answer is -1.',
  }[run.outcome];
}
