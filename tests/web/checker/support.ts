import { loadEngine } from '../../../web/src/engine/wasm.ts';
import { check } from '../../../web/src/judge/check/check.ts';
import { matchMistakes } from '../../../web/src/judge/check/match-mistakes.ts';
import { investigate } from '../../../web/src/judge/diagnosis/investigate.ts';
import { findFix } from '../../../web/src/judge/fix/search.ts';
import { createRuntime as createCppRuntime } from '../../../web/src/judge/languages/cpp/native.ts';
import { createWasmRuntime } from '../../../web/src/judge/languages/cpp/wasm.ts';
import { LANGUAGES } from '../../../web/src/judge/languages/index.ts';
import { createRuntime as createJavaRuntime } from '../../../web/src/judge/languages/java/native.ts';
import { JavaScriptRuntime } from '../../../web/src/judge/languages/javascript/runtime.ts';
import { PythonRuntime } from '../../../web/src/judge/languages/python/runtime.ts';
import { LocalRunner } from '../../../web/src/judge/run/local-runner.ts';
import { problemWithId } from '../../../web/src/problems/index.ts';
import { loadTrialSet } from '../../../web/src/problems/trial-set.ts';
import { loadClang } from '../support/clang.ts';
import { startPython } from '../support/pyodide.ts';
import { CachingWorkspace } from '../support/workspace.ts';

export const engine = await loadEngine();

/** In milliseconds. A guard against hanging, which a busy machine does not reach. */
export const NO_HURRY = 120_000;

export const trialSetOf = (id = '1091') => loadTrialSet(engine, problemWithId(id));
export const submissionOf = (code, id = '1091') => ({
  code,
  signature: problemWithId(id).signature,
});

let workspace: CachingWorkspace | undefined;
const onThisMachine = (create) => () => {
  workspace ??= new CachingWorkspace();
  return create(workspace);
};

const CREATE_RUNTIME = {
  javascript: async () => new JavaScriptRuntime(),
  python: async () => new PythonRuntime(await startPython()),
  cpp: onThisMachine(createCppRuntime),
  java: onThisMachine(createJavaRuntime),
};
const started = {};

/** Makes C++ run on the page's compiler, in place of the machine's. */
export function chooseWasmClang() {
  CREATE_RUNTIME.cpp = async () => createWasmRuntime(await loadClang());
}

/** Milliseconds of work done here and in compilers and solutions, however busy the machine is. */
export function cpuTime() {
  if (workspace) return workspace.now();
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Leaves only counts of turns to end a call. Returns a function that puts the limits back. */
export function liftTimeLimits() {
  const before = Object.values(LANGUAGES).map((language) => [language, language.callLimit]);
  for (const [language] of before) language.callLimit = NO_HURRY;
  return () => {
    for (const [language, limit] of before) language.callLimit = limit;
  };
}

/** Whatever has run C++ or Java here must call this at its end. */
export async function closeWorkspace() {
  await workspace?.close();
  // The next test file may run in this process.
  workspace = started.cpp = started.java = undefined;
}

/** The real runtime of a language. It is replaced if a solution has broken it. */
export async function runnerFor(language) {
  if (!started[language] || started[language].runtime.broken) {
    const runtime = await CREATE_RUNTIME[language]();
    started[language] = { runtime, runner: new LocalRunner(LANGUAGES[language], runtime, cpuTime) };
  }
  return started[language].runner;
}

export async function verdictOn(
  code,
  { language = 'javascript', problem = '1091', runner = undefined } = {},
) {
  return check({
    runner: runner ?? (await runnerFor(language)),
    trialSet: await trialSetOf(problem),
    submission: submissionOf(code, problem),
    matchMistakes: async (rules, results) => matchMistakes(engine, rules, results),
  });
}

export async function traceSetup(code, { language = 'javascript', problem = '1091' } = {}) {
  const runner = await runnerFor(language);
  return {
    runner,
    submission: submissionOf(code, problem),
    tasks: (await trialSetOf(problem)).tasks,
  };
}

/** Follows up a verdict on this code with a replay and a finding. */
export async function investigationOf(verdict, code, options?) {
  return investigate(await traceSetup(code, options), verdict);
}

/** Searches for a fix. As in the page, a runtime that an edit breaks is replaced. */
export async function fixOf(code, { language = 'javascript', problem = '1091', ...more } = {}) {
  const runner = {
    language: LANGUAGES[language],
    now: cpuTime,
    load: async (submission) => (await runnerFor(language)).load(submission),
    precompile: async (codes) => (await runnerFor(language)).precompile(codes),
    call: (grids, turnLimit) => started[language].runner.call(grids, turnLimit),
  };
  const submission = submissionOf(code, problem);
  return findFix({
    runner,
    language,
    problem: await trialSetOf(problem),
    submission,
    ...more,
  });
}
