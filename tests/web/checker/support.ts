import { loadPyodide } from 'pyodide';
import { loadEngine } from '../../../web/src/engine/wasm.ts';
import { check } from '../../../web/src/judge/check/check.ts';
import { matchMistakes } from '../../../web/src/judge/check/match-mistakes.ts';
import { searchTasks } from '../../../web/src/judge/check/tasks.ts';
import { investigate } from '../../../web/src/judge/diagnosis/investigate.ts';
import { cornerProblem } from '../../../web/src/judge/fix/problem.ts';
import { findFix } from '../../../web/src/judge/fix/search.ts';
import { LANGUAGES } from '../../../web/src/judge/languages/index.ts';
import { JavaScriptRuntime } from '../../../web/src/judge/languages/javascript/runtime.ts';
import { PythonRuntime } from '../../../web/src/judge/languages/python/runtime.ts';
import { LocalRunner } from '../../../web/src/judge/run/local-runner.ts';

export const engine = await loadEngine();

const CREATE_RUNTIME = {
  javascript: async () => new JavaScriptRuntime(),
  python: async () => new PythonRuntime(await loadPyodide()),
};
const started = {};

/** The real runtime of a language, in this process. It is replaced if a solution has broken it. */
export async function runnerFor(language) {
  if (!started[language] || started[language].runtime.broken) {
    const runtime = await CREATE_RUNTIME[language]();
    started[language] = { runtime, runner: new LocalRunner(LANGUAGES[language], runtime) };
  }
  return started[language].runner;
}

export async function verdictOn(
  code,
  { language = 'javascript', problem = 'eight', runner = undefined } = {},
) {
  return check({
    engine,
    runner: runner ?? (await runnerFor(language)),
    problem,
    submission: { code },
    matchMistakes: async (results) => matchMistakes(engine, problem, results),
  });
}

export async function traceSetup(code, { language = 'javascript', problem = 'eight' } = {}) {
  const runner = await runnerFor(language);
  return { runner, submission: { code }, tasks: searchTasks(engine, problem) };
}

/** Follows up a verdict on this code with a replay and a finding. */
export async function investigationOf(verdict, code, options?) {
  return investigate(await traceSetup(code, options), verdict);
}

/** Searches for a fix. As in the page, a runtime that an edit breaks is replaced. */
export function fixOf(code, { language = 'javascript', problem = 'eight', ...more } = {}) {
  const runner = {
    language: LANGUAGES[language],
    load: async (submission) => (await runnerFor(language)).load(submission),
    call: (grids, turnLimit) => started[language].runner.call(grids, turnLimit),
  };
  const submission = { code };
  return findFix({
    runner,
    language,
    problem: cornerProblem(engine, problem),
    submission,
    ...more,
  });
}
