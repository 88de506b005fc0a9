import { anyOf } from '../../common/format.ts';
import type { Engine } from '../../engine/wasm.ts';
import { findProblem } from '../../problems/index.ts';
import { loadTrialSet } from '../../problems/trial-set.ts';
import { type Investigation, investigate } from '../diagnosis/investigate.ts';
import { findFix } from '../fix/search.ts';
import type { LanguageId } from '../languages/index.ts';
import { guessProblem, problemOf } from '../run/identify.ts';
import type { Runner } from '../run/runner.ts';
import { check } from './check.ts';
import { type Examination, errorVerdict, type Stage } from './checked-file.ts';
import { matchMistakes } from './match-mistakes.ts';

export interface ExamineSetup {
  engine: Engine;
  runner: Runner;
  language: LanguageId;
  code: string;
  /** The id of the problem. Without it, the code's own functions tell. */
  problem?: string;
  onStage?(stage: Stage): void;
}

/** Does in one go what the page does step by step: the verdict, the first wrong step and the fix. */
export async function examine(setup: ExamineSetup): Promise<Examination> {
  const { engine, runner, language, code, onStage } = setup;
  onStage?.('checking');
  const definitions = await runner.definitions(code);
  const problem =
    findProblem(setup.problem) ??
    (definitions.length > 0 ? problemOf(definitions) : guessProblem(code));
  const trialSet = await loadTrialSet(engine, problem);
  const submission = { code, signature: problem.signature };
  const verdict = await check({
    runner,
    trialSet,
    submission,
    matchMistakes: async (rules, results) => matchMistakes(engine, rules, results),
  });
  if (verdict.kind === 'unloaded' && verdict.loaded.kind === 'unclear') {
    const names = anyOf(verdict.loaded.entries.map(({ label }) => label));
    const message = `The solution could be ${names}. Name the one to check ${problem.signature.name}.`;
    return { problem: problem.id, verdict: errorVerdict(message) };
  }
  if (verdict.kind === 'passed' || verdict.kind === 'unloaded')
    return { problem: problem.id, verdict };

  // The verdict stands even if what follows breaks off.
  onStage?.('tracing');
  const investigation: Investigation = await investigate(
    { runner, submission, tasks: trialSet.tasks },
    verdict,
  ).catch(() => ({ verdict }));
  const { finding } = investigation;
  onStage?.('fixing');
  const fix = await findFix({
    runner,
    language,
    problem: trialSet,
    submission,
    failing: verdict.kind === 'failed' ? [verdict.failure] : [],
    lines: finding && [finding.line, ...finding.relatedLines],
  }).catch(() => undefined);
  return { problem: problem.id, ...investigation, fix };
}
