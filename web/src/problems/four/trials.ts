import type { Engine } from '../../engine/wasm.ts';
import { cornerTrials } from '../corner-trials.ts';
import type { TrialSet } from '../trial-set.ts';
import { fourMoves } from './problem.ts';

export function makeTrialSet(engine: Engine): TrialSet {
  return cornerTrials(engine, fourMoves, 'four');
}
