import { loadPyodide } from 'pyodide';
import { investigate } from '../../../web/src/checker/diagnosis/investigate.ts';
import { cornerProblem } from '../../../web/src/checker/fix/problem.ts';
import { findFix } from '../../../web/src/checker/fix/search.ts';
import { check } from '../../../web/src/checker/judge/check.ts';
import { matchMistakes } from '../../../web/src/checker/judge/match-mistakes.ts';
import { searchTasks } from '../../../web/src/checker/judge/tasks.ts';
import { LANGUAGES } from '../../../web/src/checker/languages/index.ts';
import { JavaScriptRuntime } from '../../../web/src/checker/languages/javascript/runtime.ts';
import { PythonRuntime } from '../../../web/src/checker/languages/python/runtime.ts';
import { LocalRunner } from '../../../web/src/checker/run/local-runner.ts';
import { loadEngine } from '../../../web/src/engine/wasm.ts';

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
