// A language that cannot run in a browser runs elsewhere: the reader takes a file with their code
// and the trials, runs it, and pastes back what it prints.

import type { Signature } from '../../problems/input.ts';
import type { Definition } from '../languages/language.ts';
import type { CodeError } from '../run/results.ts';

/** All that goes into the file. */
export interface Job {
  code: string;
  entry: Definition;
  signature: Signature;
  /** Differs for other code. It may be used in a file's name. */
  id: string;
  /** As packing.ts writes them. */
  trials: string;
  /** After a failure, the trials go on up to this many cells. */
  evidenceCells: number;
  /** JSON that the program gives back as `label` in its results. */
  label: string;
}

/** How such a language writes its file: `elsewhere.ts` in its folder exports one as `writer`. */
export interface ProgramWriter {
  /** What the code defines, as far as that shows without a compiler. */
  definitions(code: string): Definition[] | CodeError;
  /** A program that prints what results.ts reads. */
  write(job: Job): Program;
}

export interface Program {
  fileName: string;
  source: string;
  /** What to type in a terminal to run the file, and what must be installed for it. */
  command: string;
  needs: string;
  /** Makes sense of output without results: a compiler's error in the code, or why it is refused. */
  explain(output: string): CodeError | Refusal | undefined;
}

/** Why pasted output cannot be judged, and what to do, in whole sentences. */
export interface Refusal {
  refusal: string;
}

const WRITERS = import.meta.glob<ProgramWriter>('../languages/*/elsewhere.ts', {
  import: 'writer',
});

export function loadWriter(language: string): Promise<ProgramWriter> {
  return WRITERS[`../languages/${language}/elsewhere.ts`]();
}
