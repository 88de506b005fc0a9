// A mistaken search and the right one, step by step on one timeline.

import type { Flag, Scene } from '../../board/scene.ts';
import { allOf } from '../../common/format.ts';
import { cellText, sameCell } from '../../engine/grid.ts';
import {
  type ProblemId,
  recordVariation,
  textbookMoves,
  type Variation,
} from '../../engine/mistakes.ts';
import { RULE_OPTIONS } from '../../engine/query.ts';
import type { Cell, FlatGrid } from '../../engine/types.ts';
import type { Engine } from '../../engine/wasm.ts';
import type { Answer } from '../run/results.ts';
import { type Deed, Replay } from './replay.ts';

export interface Moment {
  mistaken: Scene;
  right: Scene;
  caption: string;
}

export class Comparison {
  readonly mistaken: Replay;
  readonly right: Replay;
  readonly lastStep: number;
  /** The first step at which the two do different things. */
  readonly parting: number;

  /** `noPath` is what the mistaken search says in place of -1. */
  constructor(
    engine: Engine,
    problem: ProblemId,
    grid: FlatGrid,
    variation: Variation,
    noPath: Answer = -1,
  ) {
    const textbook = textbookMoves(problem);
    // Another order of the same moves is no mistake, so it must not be where they part.
    const moves = variation.moves.length === textbook.length ? variation.moves : textbook;
    const trace = (of: Variation) => recordVariation(engine, grid, of, RULE_OPTIONS[problem]);
    this.mistaken = new Replay(grid, trace(variation), noPath);
    this.right = new Replay(grid, trace({ deviations: [], moves }), -1);
    this.lastStep = Math.max(this.mistaken.lastStep, this.right.lastStep);
    let step = 1;
    while (step < this.lastStep && areSame(this.mistaken.deedAt(step), this.right.deedAt(step))) {
      step++;
    }
    this.parting = step;
  }

  at(step: number): Moment {
    const rings = Math.max(this.mistaken.farthest, this.right.farthest);
    const mistaken = this.mistaken.sceneAt(step, 'mistake', rings);
    const right = this.right.sceneAt(step, 'path', rings);
    if (step === this.parting) {
      const [wrong, proper] = [this.mistaken.deedAt(step), this.right.deedAt(step)];
      const { extra, lacking } = differences(wrong, proper);
      const flag = (kind: Flag['kind']) => (cell: Cell) => ({
        kind,
        cell: this.right.wrapped(cell),
      });
      mistaken.flags = [
        ...(mistaken.flags ?? []),
        ...extra.map(flag('reject')),
        ...lacking.map(flag('hint')),
      ];
      right.flags = lacking.map(flag('accept'));
    }
    return { mistaken, right, caption: this.#captionAt(step) };
  }

  #captionAt(step: number): string {
    if (step === 0) return 'Both searches are about to begin.';
    const [wrong, proper] = [this.mistaken.deedAt(step), this.right.deedAt(step)];
    if (step < this.parting) return `Each search ${told(proper)}.`;
    if (step === this.parting) return `Here they part. ${this.#partingText}`;
    if (step < this.lastStep) return contrast(wrong, proper);
    const { mistaken, right } = this;
    return mistaken.answer === right.answer
      ? `Both answer ${right.answer}, but the mistaken search has queued ${mistaken.entries} entries, and the right one ${right.entries}.`
      : `They parted at step ${this.parting}. ${this.#partingText}`;
  }

  get #partingText(): string {
    return partingText(this.mistaken.deedAt(this.parting), this.right.deedAt(this.parting));
  }
}

function areSame(one: Deed, other: Deed): boolean {
  if (one.kind !== 'pop' || other.kind !== 'pop')
    return JSON.stringify(one) === JSON.stringify(other);
  const { extra, lacking } = differences(one, other);
  return extra.length + lacking.length === 0 && one.isGoal === other.isGoal;
}

/** The cells that only the mistaken search deals with, and those that only the right one does. */
function differences(wrong: Deed, proper: Deed): { extra: Cell[]; lacking: Cell[] } {
  if (wrong.kind !== 'pop' || proper.kind !== 'pop') return { extra: [], lacking: [] };
  if (!sameCell(wrong.cell, proper.cell)) return { extra: [wrong.cell], lacking: [proper.cell] };
  const only = (these: Cell[], those: Cell[]) =>
    these.filter((cell) => !those.some((other) => sameCell(cell, other)));
  return { extra: only(wrong.queued, proper.queued), lacking: only(proper.queued, wrong.queued) };
}

function partingText(wrong: Deed, proper: Deed): string {
  if (wrong.kind !== 'pop' || proper.kind !== 'pop' || wrong.isGoal !== proper.isGoal) {
    return contrast(wrong, proper);
  }
  if (!sameCell(wrong.cell, proper.cell)) {
    return `The mistaken search takes ${cellText(wrong.cell)} next. The right one takes the oldest, ${cellText(proper.cell)}.`;
  }
  const { extra, lacking } = differences(wrong, proper);
  const deeds = [
    extra.length > 0 && `also queues ${cellsText(extra)}`,
    lacking.length > 0 && `does not queue ${cellsText(lacking)}`,
  ];
  return `From ${cellText(wrong.cell)}, the mistaken search ${deeds.filter(Boolean).join(', and ')}.`;
}

function contrast(wrong: Deed, proper: Deed): string {
  if (wrong.kind === 'start' && proper.kind === 'start') {
    return `The mistaken search gives the start the distance ${wrong.distance}, not ${proper.distance}.`;
  }
  if (wrong.kind === 'blocked' && proper.kind === 'blocked') {
    return `Both see a wall on the ${proper.end}, but the mistaken search answers ${wrong.answer}.`;
  }
  return `The mistaken search ${told(wrong)}. The right one ${told(proper)}.`;
}

function told(deed: Deed): string {
  switch (deed.kind) {
    case 'start':
      return 'queues the start';
    case 'pop':
      if (deed.isGoal) return `takes ${cellText(deed.cell)} and stops there`;
      return `takes ${cellText(deed.cell)} and queues ${cellsText(deed.queued) || 'nothing'}`;
    case 'blocked':
      return `stops at the wall on the ${deed.end}`;
    case 'answer':
      return `answers ${deed.answer}`;
    case 'done':
      return 'has finished';
  }
}

function cellsText(cells: Cell[]): string {
  return cells.length > 3
    ? `${cellText(cells[0])} and ${cells.length - 1} more`
    : allOf(cells.map(cellText));
}
