// A version of the user's code, as the edits that lead to it, and the fix that it becomes.

import { ChangeSet, Text } from '@codemirror/state';
import type { AppliedEdit } from './edits/index.ts';
import { rewritten } from './syntax/writing.ts';
import type { Fix, TextChange } from './types.ts';

export interface Candidate {
  code: string;
  /** Each edit has offsets into the text that the one before it left. */
  edits: AppliedEdit[];
}

function textOf(code: string): Text {
  return Text.of(code.split('\n'));
}

function listed(set: ChangeSet): TextChange[] {
  const changes: TextChange[] = [];
  set.iterChanges((from, to, _start, _end, text) => changes.push({ from, to, insert: `${text}` }));
  return changes;
}

function changeSets(original: string, { edits }: Candidate): ChangeSet[] {
  return edits.map(({ changes }, index) =>
    ChangeSet.of(changes, (edits[index - 1]?.code ?? original).length),
  );
}

/** The candidate with each earlier edit left out in turn, since a later one may make it needless. */
export function withOneEditLess(original: string, candidate: Candidate): Candidate[] {
  const sets = changeSets(original, candidate);
  return candidate.edits.slice(0, -1).map((_, dropped) => {
    const edits = candidate.edits.slice(0, dropped);
    let text = textOf(edits.at(-1)?.code ?? original);
    let undo = sets[dropped].invert(text);
    for (let index = dropped + 1; index < sets.length; index++) {
      const moved = sets[index].map(undo);
      const at = undo.mapPos(candidate.edits[index].at);
      undo = undo.map(sets[index], true);
      text = moved.apply(text);
      edits.push({ ...candidate.edits[index], changes: listed(moved), at, code: `${text}` });
    }
    return { code: `${text}`, edits };
  });
}

/** `submitted` may end its lines with CRLF. Candidates are made from it with plain line feeds. */
export function fixOf(submitted: string, candidate: Candidate): Omit<Fix, 'passed'> {
  const original = submitted.replaceAll('\r\n', '\n');
  const lineAt = (offset: number) => textOf(original).lineAt(offset).number;
  const sets = changeSets(original, candidate);
  let whole = ChangeSet.empty(original.length);
  const steps = candidate.edits.map(({ at, description }, index) => {
    const line = lineAt(whole.invertedDesc.mapPos(at, -1));
    whole = whole.compose(sets[index]);
    return { line, description };
  });
  const clauses = steps
    .sort((a, b) => a.line - b.line)
    .map(({ line, description }) => `line ${line}, ${description}`);

  const ending = submitted.includes('\r\n') ? '\r\n' : '\n';
  const offsetOf = (offset: number) =>
    offset + submitted.split('\n', lineAt(offset) - 1).filter((line) => line.endsWith('\r')).length;
  const plain = listed(whole);
  const changes = plain.map(({ from, to, insert }) => ({
    from: offsetOf(from),
    to: offsetOf(to),
    insert: insert.replaceAll('\n', ending),
  }));
  return {
    code: rewritten({ from: 0, text: submitted }, changes),
    changes,
    line: lineAt(plain[0].from),
    sentence: `On ${clauses.join('; and on ')}.`,
  };
}
