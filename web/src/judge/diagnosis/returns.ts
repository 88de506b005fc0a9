// What is said of a wrong answer when no step of the search is seen to be wrong.

import { cellText } from '../../engine/grid.ts';
import type { Cell } from '../../engine/types.ts';
import { flawIn, isAmong } from '../../problems/task.ts';
import type { RecognisedSearch } from '../replay/recognise.ts';
import { bestArrival, returnWords, type WrongRun } from './answer.ts';
import { decisionAt, lastDecision } from './decisions.ts';
import type { Observation } from './finding.ts';
import { originWords } from './origins.ts';
import { code, lengthWords, rightAnswerWords, valueWords } from './words.ts';

/** What can always be said: what was returned, and what led to it. */
export function describeReturn(run: WrongRun): Observation {
  const { history, task, answerStep: step } = run;
  const source = findMissingReturn(run) ?? findReturnSource(run) ?? findIdleLoop(run);
  if (source) return source;
  const { line, names, loop } = history.siteAt(step);
  const { frame, tests } = history.steps[step];
  const before = history.steps[step - 1];
  const followsTest = before?.frame === frame && history.siteAt(step - 1).kind === 'branch';
  // Only a test that came out true, or the last of a chain, leads straight to a return.
  const isDecided = tests || (followsTest && (before.outcome || loop !== undefined));
  const decision = isDecided ? lastDecision(history, step - 1, step) : undefined;
  const numbers = names.filter((name) => typeof history.variable(name, step) === 'number');
  const values = numbers.length > 1 ? valueWords(history, numbers, step) : '';
  const detail =
    originWords(run) ||
    (decision &&
      ` Just before, ${decision.line === line ? '' : `on line ${decision.line}, `}${decision.words}.`) ||
    (values && ` Here ${values}.`);
  return {
    kind: 'wrong-return',
    step,
    sentence: `${returnWords(run)}, but ${rightAnswerWords(task)}.${arrivalWords(run)}${detail}`,
    relatedLines: decision && [decision.line],
  };
}

/** How the goal was reached by a search that says there is no path. */
function arrivalWords(run: WrongRun): string {
  const { history, task } = run;
  if (run.answer !== -1 || task.answer === -1) return '';
  if (task.fillsGrid) return '';
  if (task.starts.some((cell) => isAmong(task.goals, cell))) return ' Here the start is the goal.';
  const arrival = run.isTwoEnded ? undefined : bestArrival(run);
  return arrival?.parent
    ? ` ${cellText(arrival.cell)} was reached on line ${history.lineAt(arrival.queuedAt)}.`
    : '';
}

/** The function, or a helper whose value it hands on, runs off its end. */
function findMissingReturn({
  history,
  task,
  answerStep,
  answer,
}: WrongRun): Observation | undefined {
  const { kind, text } = history.siteAt(answerStep);
  const isReturn = kind === 'return';
  const depth = isReturn ? history.steps[answerStep].depth + 1 : 1;
  const step = history.findLast(0, answerStep, (at) => history.steps[at].depth === depth);
  if (step === undefined) return undefined;
  const name = history.siteAt(history.firstStepOf(step)).text;
  const handsOn =
    history.steps[answerStep].resumed &&
    history.siteAt(step).kind !== 'return' &&
    typeof answer !== 'number' &&
    name !== '' &&
    text.split('(')[0].endsWith(name) &&
    text.endsWith(')');
  if (isReturn && !handsOn) return undefined;
  const last = history.siteAt(step);
  const place = /^(loop|iteration)$/.test(last.kind) ? 'the loop on line' : 'line';
  const sentence = `${isReturn ? code(name) : 'The function'} ends after ${place} ${last.line} without returning anything, but ${rightAnswerWords(task)}.`;
  return { kind: 'wrong-return', step, sentence };
}

/** The loop before the return ends at its first test. */
function findIdleLoop(run: WrongRun): Observation | undefined {
  const { history, task, answerStep } = run;
  const step = answerStep - 1;
  const { site, tests } = history.steps[step] ?? {};
  const isFirstTest = history.steps.findIndex((one) => one.site === site) === step;
  if (!tests || history.siteAt(step).kind !== 'loop' || !isFirstTest || run.answer !== -1)
    return undefined;
  const sentence = `The loop on line ${history.lineAt(step)} never runs, because ${decisionAt(history, step).words}. ${returnWords(run)}, but ${rightAnswerWords(task)}.`;
  return { kind: 'wrong-return', step, sentence, relatedLines: [history.lineAt(answerStep)] };
}

/** The line behind a return: the one that set a counter which never changed, or the test that gave up. */
function findReturnSource(run: WrongRun): Observation | undefined {
  const { history, task, answerStep, answer } = run;
  const { line, text, loop } = history.siteAt(answerStep);
  const right = rightAnswerWords(task);
  const assignments = [...history.steps.keys()].filter((step) =>
    history.siteAt(step).assigns.includes(text),
  );
  const step = assignments.find(
    (one) => history.steps[one].frame === history.steps[answerStep].frame,
  );
  const isSetOnce =
    step !== undefined && new Set(assignments.map((one) => history.lineAt(one))).size === 1;
  const isConstant =
    isSetOnce && history.siteAt(step).text.replace(/[\s;]/g, '').endsWith(`${text}=${answer}`);
  if (isConstant && typeof answer === 'number' && answer >= 0 && task.answer !== -1) {
    const sentence = `Line ${history.lineAt(step)} sets ${code(text)} to ${answer}, and line ${line} returns it unchanged, but ${right}.`;
    return { kind: 'first-distance', step, sentence, relatedLines: [line] };
  }
  const test = answerStep - 1;
  const givesUp =
    text === '-1' &&
    loop === undefined &&
    history.steps[test]?.outcome &&
    history.siteAt(test).kind === 'branch';
  const decision = givesUp && lastDecision(history, test, test);
  if (!decision) return undefined;
  const sentence = `On line ${decision.line}, ${decision.words}, so ${decision.line === line ? 'it' : `line ${line}`} returns -1, but ${right}.`;
  return { kind: 'wrong-return', step: test, line: decision.line, sentence, relatedLines: [line] };
}

/** What is wrong with a path that was returned in place of its length, if anything is. */
export function describePath(
  { history, task }: RecognisedSearch,
  path: Cell[],
): Observation | undefined {
  const step = history.steps.length - 1;
  const length = path.length === 0 ? -1 : path.length - 1 + task.firstLength;
  const flaw = flawIn(path, task);
  if (!flaw && length === task.answer) return undefined;
  const given = length === -1 ? 'no path' : `a path of ${lengthWords(task, path.length - 1)}`;
  const what = flaw ? `a path that ${flaw}` : `${given}, but ${rightAnswerWords(task)}`;
  return {
    kind: 'wrong-return',
    step,
    sentence: `The function ends on line ${history.lineAt(step)} and returns ${what}.`,
  };
}
