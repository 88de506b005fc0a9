/** Replaces the text between two offsets. CodeMirror takes a list of these as one transaction. */
export interface TextChange {
  from: number;
  to: number;
  insert: string;
}

export interface Fix {
  /** The whole mended source. */
  code: string;
  /** What turns the submitted source into `code`, in order, with offsets into the former. */
  changes: TextChange[];
  /** The first line of the submitted source that changes, from 1. */
  line: number;
  /** One sentence that says what to change. Code in it stands between backticks. */
  sentence: string;
  /** How many grids the mended code passed. */
  passed: { trials: number; fresh: number };
}

/** `tried` counts the edited versions of the code that were run. */
export type FixResult =
  | { kind: 'fixed'; fix: Fix; tried: number }
  /** No edit helped, or the budget ran out first. */
  | { kind: 'none' | 'out-of-time'; tried: number }
  /** The code does not load, or passes every grid as it is. */
  | { kind: 'nothing-to-fix'; tried: 0 };

export interface FixProgress {
  /** While `proving`, an edit has passed the small grids and is being given all the others. */
  stage: 'searching' | 'proving';
  tried: number;
  /** The share of the budget that is spent, from 0 to 1. */
  spent: number;
}
