import { expose } from 'comlink';
import type { TrialRules } from '../../engine/mistakes.ts';
import type { Query } from '../../engine/query.ts';
import type { FlatGrid } from '../../engine/types.ts';
import { loadEngine } from '../../engine/wasm.ts';
import { explain } from './explain.ts';
import { matchMistakes } from './match-mistakes.ts';
import type { TrialResult } from './trial-result.ts';

const tasks = {
  matchMistakes: async (rules: TrialRules, results: TrialResult[]) =>
    matchMistakes(await loadEngine(), rules, results),
  explain: async (grid: FlatGrid, query: Query, expected: number) =>
    explain(await loadEngine(), grid, query, expected),
};

export type AnalysisTasks = typeof tasks;

expose(tasks);
