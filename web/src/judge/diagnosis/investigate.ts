// Runs a solution traced, to replay it and to find its first wrong step.

import type { Answer, Input } from '../../problems/input.ts';
import type { SearchTasks } from '../../problems/task.ts';
import { inputOf, isAnswer, pathIn } from '../check/trial-result.ts';
import type { Failed, Slow, Verdict } from '../check/verdict.ts';
import type { TracedRun } from '../replay/frontier.ts';
import { LEARNING_STEPS, type RecognisedSearch, recognise } from '../replay/recognise.ts';
import { type Replay, replayOf } from '../replay/replay.ts';
import type { Submission } from '../run/results.ts';
import type { Runner } from '../run/runner.ts';
import { History } from '../trace/history.ts';
import type { TraceRequest } from '../trace/recording.ts';
import { type WrongRun, wrongRunOf } from './answer.ts';
import { findMiscount } from './counting.ts';
import { findCircularCall, findDeepRecursion, findEndlessLoop } from './endless.ts';
import { describeError, findKeptState, findUnsetValue } from './errors.ts';
import { findUnfilled } from './every-cell.ts';
import { findFalsePath } from './false-path.ts';
import type { Finding, Observation } from './finding.ts';
import { findMissedPath } from './missed-path.ts';
import { isContradicted } from './named-mistakes.ts';
import { describePath, describeReturn } from './returns.ts';
import { findBusyLine, findWastedWork } from './slowness.ts';
import { findSharedRows, findTableTooLarge } from './tables.ts';

/** No search that ends at all needs seconds for so few cells. */
const ENDLESS_CELLS = 9;
/** A grid that took too long is traced itself only up to this size. */
const SLOW_GRID_CELLS = 64;
/** Counting repeats needs fewer steps than a replay may have. */
const COUNTING_STEPS = 8000;
/** A failing run that is cut short is traced once more, with this many times the steps. */
const LONGER_BY = 4;

export interface TraceSetup {
  runner: Runner;
  submission: Submission;
  tasks: SearchTasks;
}

export interface Investigation {
  /** The verdict, without the names of any mistakes that the trace contradicts. */
  verdict: Verdict;
  /** Missing if the code could not be traced. For "Too slow" its grid may be smaller than the verdict's. */
  replay?: Replay;
  finding?: Finding;
}

/** Follows up a verdict. After "Passed", the replay is of a sample grid. */
export async function investigate(setup: TraceSetup, verdict: Verdict): Promise<Investigation> {
  if (verdict.kind === 'unloaded') return { verdict };
  if (verdict.kind === 'passed') return { verdict, ...(await watch(setup, setup.tasks.sample)) };
  const tracer = new Tracer(setup);
  const { search, observation } =
    verdict.kind === 'slow'
      ? await explainSlow(tracer, verdict)
      : await explainFailure(tracer, verdict);
  if (!search) return { verdict };
  const finding = observation && findingOf(search, observation);
  return {
    verdict: withoutFalseNames(verdict, search, finding),
    replay: replayOf(search),
    finding,
  };
}

/** The replay on any small grid. It has a finding only if the code fails on that grid. */
export async function watch(
  setup: TraceSetup,
  input: Input,
): Promise<Omit<Investigation, 'verdict'>> {
  const search = await new Tracer(setup).search(input);
  if (!search) return {};
  const observation = firstWrongStep(search);
  return { replay: replayOf(search), finding: observation && findingOf(search, observation) };
}

/** Traces one solution on grid after grid. The sample grid is traced once, for all of them. */
export class Tracer {
  readonly setup: TraceSetup;
  #sample: Promise<TracedRun | undefined> | undefined;

  constructor(setup: TraceSetup) {
    this.setup = setup;
  }

  async run(
    request: Omit<TraceRequest, 'maxSteps'> & { maxSteps?: number },
  ): Promise<TracedRun | undefined> {
    const { runner, submission, tasks } = this.setup;
    const loaded = await runner.load({ ...submission, withoutTests: true });
    if (loaded.kind !== 'ready') return undefined;
    const recording = await runner.trace({ maxSteps: runner.language.traceLimit, ...request });
    return recording?.steps.length
      ? { history: new History(recording), task: tasks.on(inputOf(request)) }
      : undefined;
  }

  async search(request: Parameters<Tracer['run']>[0]): Promise<RecognisedSearch | undefined> {
    const run = await this.run(request);
    if (!run) return undefined;
    this.#sample ??= this.run({ ...this.setup.tasks.sample, maxSteps: LEARNING_STEPS });
    return recognise(run, await this.#sample);
  }
}

interface Explained {
  search?: RecognisedSearch;
  observation?: Observation;
}

async function explainFailure(tracer: Tracer, { failure, cause }: Failed): Promise<Explained> {
  const { outcome } = failure;
  const input = inputOf(failure);
  if (cause.kind === 'state') {
    const fresh = await tracer.run(input);
    const search = await tracer.search({ ...input, earlier: cause.earlier });
    return { search, observation: search && fresh && findKeptState(search.history, fresh.history) };
  }
  let search = await tracer.search(input);
  const isExhausted = outcome.kind === 'error' && outcome.exhausted;
  // A fault that shows only on a large grid is worth the wait for a longer recording.
  if (search?.history.recording.cutShort === 'steps' && !isExhausted) {
    const maxSteps = LONGER_BY * tracer.setup.runner.language.traceLimit;
    const longer = await tracer.search({ ...input, maxSteps });
    if (longer?.history.recording.end) search = longer;
  }
  if (!search) return {};
  const { end, cutShort } = search.history.recording;
  // An endless recursion or queue may outlast the recording.
  if (cutShort && isExhausted) {
    return {
      search,
      observation:
        findCircularCall(search) ??
        findEndlessLoop(search) ??
        findWastedWork(search) ??
        findDeepRecursion(search) ??
        findBusyLine(search),
    };
  }
  const isSameRun = end?.kind === outcome.kind || cutShort === 'unset';
  return { search, observation: isSameRun ? firstWrongStep(search) : undefined };
}

async function explainSlow(tracer: Tracer, { last }: Slow): Promise<Explained> {
  const { grid, outcome } = last;
  const inputs = [
    ...(outcome.kind === 'slow' && grid.cells.length <= SLOW_GRID_CELLS ? [inputOf(last)] : []),
    tracer.setup.tasks.wasteful,
  ];
  let search: RecognisedSearch | undefined;
  for (const one of inputs) {
    search = await tracer.search({ ...one, maxSteps: COUNTING_STEPS });
    if (!search) break;
    const endless = () => (one.grid === grid && search ? findEndlessLoop(search) : undefined);
    const observation =
      findUnsetValue(search) ??
      (grid.cells.length <= ENDLESS_CELLS ? endless() : undefined) ??
      findWastedWork(search) ??
      endless() ??
      findBusyLine(search);
    if (observation) return { search, observation };
  }
  return { search };
}

function firstWrongStep(search: RecognisedSearch): Observation | undefined {
  const { end, cutShort } = search.history.recording;
  if (cutShort === 'unset') return findUnsetValue(search);
  if (end?.kind === 'error')
    return (
      findUnsetValue(search) ??
      (end.exhausted ? findCircularCall(search) : undefined) ??
      describeError(search, end.fault)
    );
  const { expected, firstLength } = search.task;
  if (end?.kind !== 'answer' || isAnswer(end, expected)) return undefined;
  const path = firstLength === 1 && pathIn(end.rows);
  if (path && (path.length > 0 || returnsPaths(search))) return describePath(search, path);
  const run = wrongRunOf(search, end.answer);
  return findUnsetValue(run) ?? findWrongStep(run, end.rows) ?? describeReturn(run);
}

/** Goes through the checks of a search, from what spoils the most to what spoils the least. */
export function findWrongStep(run: WrongRun, table?: Answer[][]): Observation | undefined {
  if (run.task.fillsGrid) return findSharedRows(run) ?? findUnfilled(run, table);
  return (
    findSharedRows(run) ??
    findFalsePath(run) ??
    findMissedPath(run) ??
    findMiscount(run) ??
    findTableTooLarge(run)
  );
}

function returnsPaths({ examples }: RecognisedSearch): boolean {
  return examples.some(
    ({
      history: {
        recording: { end },
      },
    }) => end?.kind === 'answer' && end.rows?.length,
  );
}

function findingOf({ history }: RecognisedSearch, observation: Observation): Finding {
  const { step, line = history.lineAt(step), relatedLines = [] } = observation;
  const { names, assigns } = history.siteAt(step);
  const sources = names.flatMap(
    (name) => history.lastAssignment(name, assigns.includes(name) ? step - 1 : step) ?? [],
  );
  const lines = new Set([
    ...relatedLines,
    ...sources.sort((a, b) => b - a).map((one) => history.lineAt(one)),
  ]);
  lines.delete(line);
  return { ...observation, line, relatedLines: [...lines] };
}

function withoutFalseNames(
  verdict: Verdict,
  search: RecognisedSearch,
  finding: Finding | undefined,
): Verdict {
  if (verdict.kind !== 'failed' || verdict.cause.kind !== 'named') return verdict;
  // The names describe one search together, so they stand or fall together.
  const isFalse = verdict.cause.mistakes.some((name) => isContradicted(name, search, finding));
  return isFalse ? { ...verdict, cause: { kind: 'contradicted' } } : verdict;
}
