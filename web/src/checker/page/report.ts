import type { Engine } from '../../engine/wasm.ts';
import type { Verdict } from '../../judge/check/verdict.ts';
import type { TextChange } from '../../judge/fix/types.ts';
import type { TrialSet } from '../../problems/trial-set.ts';
import type { ProblemView } from '../../problems/view.ts';
import type { Draft } from './draft.ts';
import type { LineMark } from './line-marks.ts';

/** What to change in the form before checking again. */
export interface Changes extends Partial<Omit<Draft, 'code'>> {
  entry?: string;
}

/** A verdict, and the draft that it is about. */
export interface CheckedDraft extends Draft {
  /** The function that the reader chose to have called. */
  entry?: string;
  verdict: Verdict;
}

/** What the result may ask of the form. */
export interface FormActions {
  /** What the form holds now. */
  draft(): Draft;
  recheck(changes: Changes): void;
  goToLine(line: number): void;
  markLines(marks: LineMark[]): void;
  applyChanges(changes: TextChange[]): void;
  /** Takes back changes that were applied to `original`. */
  revertChanges(changes: TextChange[], original: string): void;
}

/** All that the views of a result are drawn from. */
export interface Report extends CheckedDraft, FormActions {
  engine: Engine;
  trialSet: TrialSet;
  view: ProblemView;
}
