// A mistaken search and the right one, as two timelines side by side.

import { cellText, sameCell } from '../../engine/grid.ts';
import {
  recordVariation,
  type TrialRules,
  textbookMoves,
  type Variation,
  type VariationRun,
} from '../../engine/mistakes.ts';
import { RULE_OPTIONS } from '../../engine/query.ts';
import { recordDetailed } from '../../engine/recording.ts';
import { lengthOf } from '../../engine/run.ts';
import type { Cell, FlatGrid } from '../../engine/types.ts';
import type { Engine } from '../../engine/wasm.ts';
import type { Answer } from '../../problems/input.ts';
import { SEARCHES } from '../../searches/index.ts';
import type { Flag, Scene } from '../../timeline/scene.ts';
import { sideBySide } from '../../timeline/side-by-side.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import { cellsText, type SearchStep, stepText } from './search-step.ts';
import { VariationTimeline } from './variation-timeline.ts';

/**
 * Playing it pauses at the first position where the two searches do different things. `noPath` is
 * what the mistaken search returns in place of -1.
 */
export function compare(
  engine: Engine,
  rules: TrialRules,
  grid: FlatGrid,
  variation: Variation,
  noPath: Answer = -1,
): Timeline {
  const mistaken = new VariationTimeline(
    recordVariation(engine, grid, variation, RULE_OPTIONS[rules]),
    noPath,
  );
  const right = new VariationTimeline(rightRun(engine, rules, grid, variation), -1);
  const stepsAt = (position: number) =>
    [mistaken.stepAt(position), right.stepAt(position)] as const;
  const last = Math.max(mistaken.lastPosition, right.lastPosition);
  let first = 1;
  while (first < last && areSame(...stepsAt(first))) first++;

  const { extra, lacking } = differences(...stepsAt(first));
  const flags = (kind: Flag['kind'], cells: Cell[], position: number): Flag[] =>
    position === first ? cells.map((cell) => ({ kind, cell: right.wrapped(cell) })) : [];
  const rings = Math.max(mistaken.farthest, right.farthest);

  const timeline = sideBySide([mistaken, right], 'cell', {
    panel({ frame }, index, position) {
      const [{ scene: own }] = frame.boards;
      const scene: Scene = { ...own, marks: own.marks && { ...own.marks, rings } };
      if (index === 1) {
        scene.flags = flags('accept', lacking, position);
        return { scene, title: 'Right', note: `${right.answer}`, tone: 'right' };
      }
      scene.lines = own.lines?.map((line) => ({ ...line, kind: 'mistake' }));
      scene.flags = [
        own.flags ?? [],
        flags('reject', extra, position),
        flags('hint', lacking, position),
      ].flat();
      return { scene, title: 'Mistaken', note: `${mistaken.answer}`, tone: 'wrong' };
    },
    caption(_, position) {
      const difference = differenceText(...stepsAt(first));
      if (position === 0) return 'Both searches are about to begin.';
      if (position < first) return `Each search ${stepText(right.stepAt(position))}.`;
      if (position === first) return `Here they differ. ${difference}`;
      if (position < last) return contrast(...stepsAt(position));
      return mistaken.answer === right.answer
        ? `Both answer ${right.answer}, but the mistaken search queued ${mistaken.entries} entries, and the right one only ${right.entries}.`
        : `They first differ at step ${first}. ${difference}`;
    },
  });
  return { ...timeline, pauses: [first] };
}

/** The search that the mistaken one was meant to be. */
function rightRun(
  engine: Engine,
  rules: TrialRules,
  grid: FlatGrid,
  { deviations, moves }: Variation,
): VariationRun {
  const options = RULE_OPTIONS[rules];
  if (deviations.includes('manhattan')) {
    const run = recordDetailed(engine, grid, options, SEARCHES['a-star'].plan(rules));
    return { ...run, wraps: new Uint8Array(run.cells.length), answer: lengthOf(run) };
  }
  // Another order of the same moves is no mistake, so it must not be their first difference.
  const textbook = textbookMoves(rules);
  const order = moves.length === textbook.length ? moves : textbook;
  return recordVariation(engine, grid, { deviations: [], moves: order }, options);
}

function areSame(one: SearchStep, other: SearchStep): boolean {
  if (one.kind !== 'pop' || other.kind !== 'pop')
    return JSON.stringify(one) === JSON.stringify(other);
  const { extra, lacking } = differences(one, other);
  return extra.length + lacking.length === 0 && one.isGoal === other.isGoal;
}

/** The cells that only the mistaken search deals with, and those that only the right one does. */
function differences(wrong: SearchStep, right: SearchStep): { extra: Cell[]; lacking: Cell[] } {
  if (wrong.kind !== 'pop' || right.kind !== 'pop') return { extra: [], lacking: [] };
  if (!sameCell(wrong.cell, right.cell)) return { extra: [wrong.cell], lacking: [right.cell] };
  const only = (these: Cell[], those: Cell[]) =>
    these.filter((cell) => !those.some((other) => sameCell(cell, other)));
  return { extra: only(wrong.queued, right.queued), lacking: only(right.queued, wrong.queued) };
}

function differenceText(wrong: SearchStep, right: SearchStep): string {
  if (wrong.kind !== 'pop' || right.kind !== 'pop' || wrong.isGoal !== right.isGoal) {
    return contrast(wrong, right);
  }
  if (!sameCell(wrong.cell, right.cell)) {
    return `The mistaken search pops ${cellText(wrong.cell)} next. The right one pops ${cellText(right.cell)}.`;
  }
  const { extra, lacking } = differences(wrong, right);
  const changes = [
    extra.length > 0 && `also queues ${cellsText(extra)}`,
    lacking.length > 0 && `does not queue ${cellsText(lacking)}`,
  ];
  return `From ${cellText(wrong.cell)}, the mistaken search ${changes.filter(Boolean).join(', and ')}.`;
}

function contrast(wrong: SearchStep, right: SearchStep): string {
  if (wrong.kind === 'start' && right.kind === 'start') {
    return `The mistaken search starts counting at ${wrong.distance}, not ${right.distance}.`;
  }
  if (wrong.kind === 'blocked' && right.kind === 'blocked') {
    return `Both see a wall on the ${right.end}, but the mistaken search answers ${wrong.answer}.`;
  }
  if (stepText(wrong) === stepText(right)) return `Each search ${stepText(right)}.`;
  return `The mistaken search ${stepText(wrong)}. The right one ${stepText(right)}.`;
}
