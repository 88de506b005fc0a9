import { counted, grouped } from '../common/format.ts';
import { RULE_LABELS } from '../common/rule-labels.ts';
import { cellText, isWall, sameCell } from '../engine/grid.ts';
import { distanceOf, lengthOf, type Run } from '../engine/run.ts';
import type { Cell } from '../engine/types.ts';
import type { Grain } from './grains.ts';
import { cellOfEntry, entryAt, looksFrom, type Moment, type Verdict } from './moment.ts';

/** One sentence on a moment. At a coarse grain it sums up the steps since the stop before. */
export function captionOf(run: Run, moment: Moment, grain: Grain): string {
  if (moment.isLast) return outcomeCaption(run);
  if (grain === 'ring' && isRingStop(run, moment)) return ringCaption(run, moment);
  if (grain !== 'line' && moment.step === 'loop' && moment.popped < run.pops) {
    return moment.popped === 0 ? beginCaption(run) : cellCaption(run, moment.current);
  }
  return lineCaption(run, moment);
}

export function isRingStop(run: Run, { step, popped }: Moment): boolean {
  return step === 'loop' && run.ringStarts[distanceOf(run, popped) - 1] === popped;
}

export function outcomeCaption(run: Run): string {
  const goal = cellText(run.goal);
  switch (run.outcome) {
    case 'found':
      return `The goal ${goal} leaves the queue: the shortest path has length ${grouped(lengthOf(run))}.`;
    case 'start-blocked':
      return `The start ${cellText(run.start)} is blocked by a wall, so the answer is -1.`;
    case 'goal-blocked':
      return `The goal ${goal} is blocked by a wall, so the answer is -1.`;
    case 'queue-empty':
      return isWall(run.grid, run.goal)
        ? `The queue is empty, and the goal ${goal} is blocked by a wall, so the answer is -1.`
        : `The queue is empty and the goal ${goal} was never reached, so the answer is -1.`;
  }
}

/** A cell as it stands at a moment, for a reader who points at it. */
export function cellStory(run: Run, moment: Moment, cell: Cell): string {
  const roles = [sameCell(cell, run.start) && 'start', sameCell(cell, run.goal) && 'goal'];
  const name = [cellText(cell), ...roles.filter(Boolean)].join(', ');
  if (isWall(run.grid, cell)) return `${name}: wall`;
  const entry = entryAt(run, moment, cell);
  if (entry === undefined) return `${name}: open, not reached${moment.isLast ? '' : ' yet'}`;
  const from = entry === 0 ? '' : ` from ${cellText(cellOfEntry(run, run.parents[entry]))}`;
  const place = entry - moment.popped + 1;
  const state = place > 0 ? `place ${grouped(place)} in the queue` : `pop ${grouped(entry + 1)}`;
  return `${name}: distance ${grouped(distanceOf(run, entry))}${from}, ${state}`;
}

function ringCaption(run: Run, { queued, popped }: Moment): string {
  const ring = distanceOf(run, popped);
  if (ring === 1) return 'Ring 1 is the start alone: a path of one cell.';
  const cells = counted(queued - popped, 'new cell');
  const hasGoal = run.outcome === 'found' && ring === lengthOf(run);
  const goal = queued - popped === 1 ? ', and it is the goal' : ', and the goal is among them';
  return `Ring ${grouped(ring)} is ${cells}, one move from ring ${grouped(ring - 1)}${hasGoal ? goal : ''}.`;
}

function beginCaption(run: Run): string {
  return `Queue the start ${cellText(run.start)} at distance 1, and mark it as seen.`;
}

const PASSED_OVER: [Verdict, string, string][] = [
  ['outside', 'outside', 'outside'],
  ['wall', 'wall', 'walls'],
  ['corner', 'past a corner', 'past a corner'],
  ['seen', 'already seen', 'already seen'],
];

function cellCaption(run: Run, entry: number): string {
  const looks = looksFrom(run, entry);
  const having = (verdict: Verdict) => looks.filter((look) => look.verdict === verdict);
  const added = having('queued').map((look) => cellText(look.cell));
  const which = added.length > 2 ? counted(added.length, 'cell') : added.join(' and ');
  const queues = which ? `${which} at ${grouped(distanceOf(run, entry) + 1)}` : 'nothing';
  const reasons = PASSED_OVER.filter(([verdict]) => having(verdict).length > 0).map(
    ([verdict, one, many]) => counted(having(verdict).length, one, many),
  );
  const passed = reasons.length > 0 ? `, passing over ${reasons.join(', ')}` : '';
  return `Pop ${cellText(cellOfEntry(run, entry))} and queue ${queues}${passed}.`;
}

function lineCaption(run: Run, moment: Moment): string {
  const current = () => cellText(cellOfEntry(run, moment.current));
  const distance = () => distanceOf(run, moment.current);
  const neighbour = moment.neighbour && cellText(moment.neighbour);
  const waiting = moment.queued - moment.popped;
  switch (moment.step) {
    case 'ready':
      return `How long is the shortest path from ${cellText(run.start)} to ${cellText(run.goal)}, with ${RULE_LABELS[run.rules].phrase}?`;
    case 'check':
      return checkCaption(run);
    case 'begin':
      return beginCaption(run);
    case 'loop':
      return waiting === 0
        ? 'The queue is empty, so the loop ends.'
        : `The queue holds ${counted(waiting, 'entry', 'entries')}, so the loop goes on.`;
    case 'pop':
      return `Pop ${current()}, at distance ${grouped(distance())}, from the front of the queue.`;
    case 'test':
      return sameCell(cellOfEntry(run, moment.current), run.goal)
        ? `${current()} is the goal.`
        : `${current()} is not the goal, so look at its neighbours.`;
    case 'outside':
      return `${neighbour} is outside the grid: pass over it.`;
    case 'wall':
      return `${neighbour} is a wall: pass over it.`;
    case 'corner':
      return `The move to ${neighbour} would cut a wall's corner: pass over it.`;
    case 'seen':
      return run.rules === 'four'
        ? `${neighbour} was already seen, and marked with a 1: pass over it.`
        : `${neighbour} was already seen: pass over it.`;
    case 'queued':
      return `${neighbour} is open and new: mark it, and queue it at distance ${grouped(distance() + 1)}.`;
    default:
      return outcomeCaption(run);
  }
}

function checkCaption({ outcome, rules }: Run): string {
  const checked = rules === 'four' ? 'Check the start' : 'Check both ends';
  if (outcome === 'start-blocked') return `${checked}: the start is a wall.`;
  if (outcome === 'goal-blocked') return `${checked}: the goal is a wall.`;
  return `${checked}: ${rules === 'four' ? 'it is' : 'they are'} open, so the search can begin.`;
}
