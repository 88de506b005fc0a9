// What is said of a wrong answer when no step of the search is seen to be wrong.

import { allOf } from '../../common/format.ts';
import { cellText } from '../../engine/grid.ts';
import { bestArrival, claimsPath, returnWords, type WrongRun } from './answer.ts';
import type { Observation } from './finding.ts';
import { code, lastDecision, rightAnswerWords, valueWords } from './words.ts';

/** What can always be said: what was returned, and what led to it. */
export function describeReturn(run: WrongRun): Observation {
  const { history, task, answerStep: step } = run;
  const { kind, line, names, text } = history.siteAt(step);
  const right = rightAnswerWords(task);
  if (kind !== 'return') {
    const sentence = `The function ends after line ${line} without returning anything, but ${right}.`;
    return { kind: 'wrong-return', step, sentence };
  }
  const source = findReturnSource(run);
  if (source) return source;
  const numbers = names.filter((name) => typeof history.variable(name, step) === 'number');
  const counter =
    numbers.length === 1 && !text.includes('[') && (claimsPath(run) || run.answer === 0)
      ? assignmentWords(run, numbers[0])
      : '';
  const { frame, tests } = history.steps[step];
  const isDecided =
    tests ||
    (history.steps[step - 1]?.frame === frame && history.siteAt(step - 1).kind === 'branch');
  // Only a test that came out true, or the last of a chain, leads straight to a return.
  const isCause =
    tests || history.steps[step - 1]?.outcome || history.siteAt(step).loop !== undefined;
  const decision = isDecided && isCause ? lastDecision(history, step - 1, step) : undefined;
  const values = numbers.length > 1 ? valueWords(history, numbers, step) : '';
  const detail =
    counter ||
    (decision &&
      `Just before, ${decision.line === line ? '' : `on line ${decision.line}, `}${decision.words}.`) ||
    (values && `Here ${values}.`);
  const arrival =
    task.answer > 0 && run.answer === -1 && !run.isTwoEnded ? bestArrival(run) : undefined;
  const reached = arrival?.parent
    ? ` ${cellText(arrival.cell)} was reached on line ${history.lineAt(arrival.queuedAt)}.`
    : '';
  return {
    kind: 'wrong-return',
    step,
    sentence: `${returnWords(run)}, but ${right}.${reached}${detail && ` ${detail}`}`,
    relatedLines: decision && [decision.line],
  };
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

/** "`steps` starts at 1 on line 8, and is changed twice on line 11." */
function assignmentWords({ history, answerStep }: WrongRun, name: string): string {
  const { frame } = history.steps[answerStep];
  const steps = [...history.steps.keys()].filter(
    (step) =>
      step <= answerStep &&
      history.steps[step].frame === frame &&
      history.steps[step].set?.some(([one, value]) => one === name && value !== undefined),
  );
  const [first, ...later] = steps;
  const isOwn = (step: number) => history.siteAt(step).assigns.includes(name);
  if (
    first === undefined ||
    !steps.every(isOwn) ||
    history.siteAt(first).loop !== undefined ||
    history.siteAt(first).kind === 'function'
  )
    return '';
  const lines = [...new Set(later.map((step) => String(history.lineAt(step))))];
  const changes =
    later.length > 0
      ? `changes ${later.length === 1 ? 'once' : `${later.length} times`} on ${lines.length > 1 ? 'lines' : 'line'} ${allOf(lines)}`
      : 'has not changed since';
  return `${code(name)} starts at ${history.text(history.variable(name, first) ?? 0, first)} on line ${history.lineAt(first)}, and ${changes}.`;
}
