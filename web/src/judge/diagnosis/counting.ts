// Checks for a search that found a shortest path, and gave the wrong number for it.

import { counted } from '../../common/format.ts';
import { cellText } from '../../engine/grid.ts';
import { indexIn, isRemoved } from '../../problems/task.ts';
import { type DistanceReader, distanceReader } from '../replay/distances.ts';
import { type QueuedCell, routeTo } from '../replay/frontier.ts';
import {
  bestArrival,
  isAtTarget,
  isBesideTarget,
  returnWords,
  targetWords,
  type WrongRun,
} from './answer.ts';
import type { Observation } from './finding.ts';
import { callWords, originWords } from './origins.ts';
import { code, linesWords, rightAnswerWords, wordsOf } from './words.ts';

export function findMiscount(run: WrongRun): Observation | undefined {
  const { task, distances, answer } = run;
  const last = run.answeredAt ?? bestArrival(run);
  if (
    task.answer === -1 ||
    typeof answer !== 'number' ||
    answer === -1 ||
    !last?.route ||
    !distances ||
    run.isTwoEnded
  )
    return undefined;
  const distanceOf = distanceReader(run, distances);
  if (task.countsWalls && distances.kind === 'counter') {
    return wallCountDrift(run, distances.name, last, distanceOf);
  }
  const drift =
    distances.kind === 'counter'
      ? counterDrift(run, distances.name, last, distanceOf)
      : wrongDistance(run, last, distanceOf);
  return drift ?? wrongOffset(run, last, distanceOf);
}

/** Along a route, each move must add one, or else each obstacle must. */
function wrongDistance(
  run: WrongRun,
  last: QueuedCell,
  distanceOf: DistanceReader,
): Observation | undefined {
  const { history, inHand, task } = run;
  for (const one of routeTo(last)) {
    const [before, after] = [one.parent && distanceOf(one.parent), distanceOf(one)];
    if (!one.parent || !before || !after) continue;
    if (stepsOf(run, one, before.value).includes(after.value - before.value)) continue;
    const { step } = after;
    // A table's entry may have been written over since, from another cell.
    if (before.step > step || ![one.parent, one].includes(inHand[step] ?? one)) continue;
    const { wall, open } = wordsOf(task);
    const kind = task.countsWalls ? `${isRemoved(task, one.cell) ? wall : open} and ` : '';
    const sentence = `Line ${history.lineAt(step)} gives ${cellText(one.cell)} the distance ${history.text(after.value, step)}, but it is ${kind}one move on from ${cellText(one.parent.cell)}, which has distance ${history.text(before.value, step)}.${callWords(run, one.parent, step)}`;
    return { kind: 'wrong-distance', step, sentence, cell: one.cell };
  }
  return undefined;
}

/** What a move to a cell may add to the distance before it. */
function stepsOf({ task }: WrongRun, { cell, parent }: QueuedCell, before: number): number[] {
  // Some code counts down from -1, to tell distances from walls.
  if (!task.countsWalls) return [before < 0 ? -1 : 1];
  // An obstacle may be counted on the way in or on the way out.
  return [cell, parent?.cell ?? cell].map((one) => Number(isRemoved(task, one)));
}

/** A counter of obstacles must keep up with those on the route to each cell that is taken. */
function wallCountDrift(
  { history, task }: WrongRun,
  name: string,
  last: QueuedCell,
  distanceOf: DistanceReader,
): Observation | undefined {
  const route = routeTo(last);
  const first = distanceOf(route[0])?.value ?? 0;
  for (const one of route) {
    const { cell, route: { walls = 0 } = {} } = one;
    const count = distanceOf(one);
    const behind = walls - ((count?.value ?? 0) - first);
    if (!count || behind === 0 || behind === Number(isRemoved(task, cell))) continue;
    const sentence = `Line ${history.lineAt(count.step)} takes ${cellText(cell)}, at the end of a route with ${counted(walls, 'obstacle')}, while ${code(name)} is ${count.value}.`;
    return { kind: 'wrong-count', step: count.step, sentence, cell };
  }
  return undefined;
}

/** A counter of rings must go up by one from ring to ring, and at no other time. */
function counterDrift(
  run: WrongRun,
  name: string,
  last: QueuedCell,
  distanceOf: DistanceReader,
): Observation | undefined {
  const { history, queued, task } = run;
  const taken = queued
    .flatMap((one) => {
      const fewest = (one.route?.from === 'goal' ? task.toGoal : task.fromStart)[
        indexIn(task, one.cell)
      ];
      const count = one.route?.moves === fewest && distanceOf(one);
      return count && count.step <= (last.takenAt ?? run.answerStep)
        ? { ...one, ...count, moves: one.route?.moves ?? 0 }
        : [];
    })
    .sort((a, b) => a.step - b.step);
  for (const [index, now] of taken.entries()) {
    const before = taken[index - 1];
    if (!before || now.moves < before.moves) continue;
    const excess = now.value - before.value - (now.moves - before.moves);
    const [here, there] = [now, before].map(({ cell }) => cellText(cell));
    if (excess < 0 && now.moves === before.moves + 1) {
      const sentence = `Line ${history.lineAt(now.step)} takes ${here}, which is one move farther out than ${there}, but ${code(name)} is ${now.value === before.value ? 'still ' : ''}${now.value}.${sameRoundWords(run, before.step, now.step)}`;
      const relatedLines = history.recording.sites
        .filter(({ assigns }) => assigns.includes(name))
        .map(({ line }) => line);
      return { kind: 'wrong-count', step: now.step, sentence, cell: now.cell, relatedLines };
    }
    const step = history.lastAssignment(name, now.step);
    if (excess <= 0 || step === undefined) continue;
    const others = [...history.steps.keys()]
      .slice(before.step + 1, step)
      .filter((one) => history.siteAt(one).assigns.includes(name))
      .map((one) => history.lineAt(one))
      .filter((line) => line !== history.lineAt(step));
    const also = others.length > 0 ? ` In between, it is also set on ${linesWords(others)}.` : '';
    const change = `Line ${history.lineAt(step)} sets ${code(name)} to ${now.value}`;
    const sentence =
      now.moves === before.moves && now.queuedAt < step
        ? `${change} while ${here} is still waiting, though that cell is no farther out than ${there}, which was taken when it was ${before.value}.`
        : `${change} before ${here} is taken. It was ${before.value} for ${there}, which is only ${counted(now.moves - before.moves, 'move')} nearer.`;
    return {
      kind: 'wrong-count',
      step,
      sentence: sentence + also,
      cell: now.cell,
      relatedLines: others,
    };
  }
  // The counter may also have run on after the goal was taken.
  const step = history.lastAssignment(name, run.answerStep);
  if (run.answeredAt || step === undefined || step < (last.doneAt ?? step + 1)) return undefined;
  const sentence = `Line ${history.lineAt(step)} sets ${code(name)} to ${history.variable(name, step)} after ${cellText(last.cell)} was reached, and line ${history.lineAt(run.answerStep)} returns ${run.answer}, but ${rightAnswerWords(run.task)}.`;
  return { kind: 'wrong-count', step, sentence, relatedLines: [history.lineAt(run.answerStep)] };
}

/** Whether two cells were taken with no turn of the outer loop between them, as a sentence. */
function sameRoundWords({ history }: WrongRun, first: number, second: number): string {
  const { sites } = history.recording;
  const { kind, loop } = history.siteAt(second);
  const inner = kind === 'iteration' ? history.steps[second].site : loop;
  const outer = inner === undefined ? undefined : sites[inner].loop;
  if (inner === undefined || outer === undefined) return '';
  if (history.find(first, second, (step) => history.steps[step].site === outer)) return '';
  return ` The loop on line ${sites[inner].line} takes both in one round.`;
}

/** Every move added one, so the fault is in the first distance or in the return. */
function wrongOffset(
  run: WrongRun,
  last: QueuedCell,
  distanceOf: DistanceReader,
): Observation | undefined {
  const { history, task, answerStep, answer } = run;
  const [root] = routeTo(last);
  const [first, final] = [distanceOf(root), distanceOf(last)];
  if (
    !first ||
    !final ||
    run.distances?.kind === 'counter' ||
    history.siteAt(answerStep).kind !== 'return'
  )
    return undefined;
  const isAt = isAtTarget(run, last);
  if (
    first.value !== task.firstLength &&
    Number(answer) - task.answer === first.value - task.firstLength &&
    (answer === final.value || !isAt)
  ) {
    const sentence = `Line ${history.lineAt(first.step)} gives ${cellText(root.cell)} the distance ${first.value}, so line ${history.lineAt(answerStep)} returns ${answer}, but ${rightAnswerWords(task)}.`;
    return {
      kind: 'first-distance',
      step: first.step,
      cell: root.cell,
      sentence,
      relatedLines: [history.lineAt(answerStep)],
    };
  }
  const where = cellText(last.cell);
  if (isAt && final.value === task.answer && answer !== task.answer) {
    const sentence = `${returnWords(run)}, but the distance ${final.value} that ${where} was given is already the answer.${originWords(run)}`;
    return { kind: 'wrong-return', step: answerStep, sentence, cell: last.cell };
  }
  if (
    isAt ||
    task.countsWalls ||
    !isBesideTarget(run, last) ||
    answer !== final.value ||
    final.value + 1 !== task.answer
  )
    return undefined;
  const sentence = `${returnWords(run)}. That is the distance of ${where}, and ${targetWords(run)} is one move farther.`;
  return { kind: 'wrong-return', step: answerStep, sentence, cell: last.cell };
}
