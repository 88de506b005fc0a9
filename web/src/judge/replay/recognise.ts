import { History } from '../trace/history.ts';
import { type DistanceRule, learnDistances } from './distances.ts';
import { type FrontierRule, followFrontier, learnFrontier, type TracedRun } from './frontier.ts';
import { learnTables, type SearchRun, type TableRule } from './tables.ts';

/** The roles are learnt from this many steps at the start of each run. */
export const LEARNING_STEPS = 3000;

/** A run, with the parts of a search that were recognised in it. */
export interface RecognisedSearch extends SearchRun {
  frontier?: FrontierRule;
  /** The containers that hold something for each cell. The first is taken for the marks. */
  tables: TableRule[];
  distances?: DistanceRule;
  /** The beginnings of the runs that the roles were learnt from. */
  examples: SearchRun[];
}

/**
 * Finds the frontier, the marks and the distances by what they hold and how they change. A tiny grid
 * shows too little to go by, so `sample` is a run of the same code on a grid that shows more.
 */
export function recognise(run: TracedRun, sample?: TracedRun): RecognisedSearch {
  const beginnings = [run, ...(sample ? [sample] : [])].map(({ history, task }) => {
    const steps = history.steps.slice(0, LEARNING_STEPS);
    const isWhole = steps.length === history.steps.length;
    return { task, history: isWhole ? history : new History({ ...history.recording, steps }) };
  });
  const frontier = learnFrontier(beginnings);
  const examples = beginnings.map((one) => ({ ...one, ...followFrontier(one, frontier) }));
  const tables = learnTables(examples, frontier);
  const distances = learnDistances(examples, frontier, tables);
  return { ...run, ...followFrontier(run, frontier), frontier, tables, distances, examples };
}
