// One sentence for each step of breadth-first search. Other searches replace those that differ.

import { allOf, counted, grouped } from '../common/format.ts';
import { RULE_LABELS } from '../common/rule-labels.ts';
import { cellText, isWall, sameCell } from '../engine/grid.ts';
import { distanceOf, lengthOf } from '../engine/run.ts';
import {
  cellOfEntry,
  type NeighbourStep,
  neighboursOf,
  type SearchState,
  type Step,
} from './steps.ts';

type Caption = (state: SearchState) => string;

/** The caption `ring` is shown before a ring's first pop, and `cell` sums up the last pop. */
export type Captions = Partial<Record<Step, Caption>> & Record<'ring' | 'cell', Caption>;

export const currentCell: Caption = ({ run, current }) => cellText(cellOfEntry(run, current));
export const neighbourCell: Caption = ({ neighbour }) => (neighbour ? cellText(neighbour) : '');
export const nextDistance: Caption = ({ run, current }) => grouped(distanceOf(run, current) + 1);

export const CAPTIONS = {
  ready: ({ run }) =>
    `How long is the shortest path from ${cellText(run.start)} to ${cellText(run.goal)}, with ${RULE_LABELS[run.rules].phrase}?`,
  check: ({ run }) => {
    if (run.outcome === 'startBlocked') return 'Check the ends: the start is a wall.';
    if (run.outcome === 'goalBlocked') return 'Check the ends: the goal is a wall.';
    return 'Check the ends: both are open, so the search can begin.';
  },
  blocked: ({ run }) => {
    const end = run.outcome === 'startBlocked' ? 'start' : 'goal';
    return `The ${end} ${cellText(run[end])} is blocked by a wall, so the answer is -1.`;
  },
  begin: ({ run }) =>
    `Add the start ${cellText(run.start)} to the queue with distance 1, and mark it as visited.`,
  loop: ({ queued, popped }) =>
    queued === popped
      ? 'The queue is empty, so the loop ends.'
      : `The queue holds ${counted(queued - popped, 'entry', 'entries')}, so the loop goes on.`,
  pop: (state) =>
    `Pop ${currentCell(state)}, at distance ${grouped(distanceOf(state.run, state.current))}, from the front of the queue.`,
  test: (state) =>
    sameCell(cellOfEntry(state.run, state.current), state.run.goal)
      ? `${currentCell(state)} is the goal.`
      : `${currentCell(state)} is not the goal, so look at its neighbours.`,
  outside: (state) => `${neighbourCell(state)} is outside the grid, so skip it.`,
  wall: (state) => `${neighbourCell(state)} is a wall, so skip it.`,
  corner: (state) => `The move to ${neighbourCell(state)} would cut a wall's corner, so skip it.`,
  visited: (state) => `${neighbourCell(state)} was already visited, so skip it.`,
  queued: (state) =>
    `${neighbourCell(state)} is open and not visited: mark it, and add it to the queue with distance ${nextDistance(state)}.`,
  found: ({ run }) =>
    `The goal ${cellText(run.goal)} leaves the queue: the shortest path has length ${grouped(lengthOf(run))}.`,
  exhausted: ({ run }) =>
    isWall(run.grid, run.goal)
      ? `The queue is empty, and the goal ${cellText(run.goal)} is blocked by a wall, so the answer is -1.`
      : `The queue is empty and the goal ${cellText(run.goal)} was never reached, so the answer is -1.`,

  ring: ({ run, queued, popped }) => {
    const ring = distanceOf(run, popped);
    if (ring === 1) return 'Ring 1 is just the start: a path of one cell.';
    const goal = queued - popped === 1 ? ', and it is the goal' : ', and the goal is among them';
    return `Ring ${grouped(ring)} is ${counted(queued - popped, 'new cell')}, one move from ring ${grouped(ring - 1)}${ring === lengthOf(run) ? goal : ''}.`;
  },
  cell: (state) => popSummary(state),
} satisfies Captions;

/**
 * `visited` is what to call the open neighbours that were skipped, and `how` follows those that
 * were added.
 */
export function popSummary(
  state: SearchState,
  visited = 'already visited',
  how = `at distance ${nextDistance(state)}`,
): string {
  const neighbours = neighboursOf(state.run, state.popped - 1);
  const having = (step: NeighbourStep) => neighbours.filter((each) => each.step === step);
  const added = having('queued').map(({ cell }) => cellText(cell));
  const which = added.length > 2 ? counted(added.length, 'cell') : allOf(added);
  const adds = which ? `${which} ${how}` : 'nothing';
  const skipped = [
    counted(having('outside').length, 'outside', 'outside'),
    counted(having('wall').length, 'wall'),
    counted(having('corner').length, 'cut corner'),
    counted(having('visited').length, visited, visited),
  ].filter((reason) => !reason.startsWith('0'));
  return `Pop ${currentCell(state)} and add ${adds}${skipped.length > 0 ? `, skipping ${allOf(skipped)}` : ''}.`;
}
