// The line that the result points at in the editor.

import { type EditorState, type Extension, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';

export interface LineMark {
  /** The mark shows only while the editor holds exactly this code, so it is never on another line. */
  code: string;
  line: number;
  kind: 'current' | 'fault' | 'fixed';
}

const setMarks = StateEffect.define<LineMark[]>();

const marksField = StateField.define<LineMark[]>({
  create: () => [],
  update: (marks, { effects }) => effects.find((one) => one.is(setMarks))?.value ?? marks,
});

export const lineMarks: Extension = [
  marksField,
  EditorView.decorations.compute(['doc', marksField], (state) => {
    const mark = shownMark(state);
    if (!mark) return Decoration.none;
    return Decoration.set(Decoration.line({ class: mark.kind }).range(mark.from));
  }),
];

/** Shows the first of the marks that is about the code in the editor, and scrolls to it if it is new. */
export function markLines(view: EditorView, marks: LineMark[]): void {
  const before = shownMark(view.state);
  view.dispatch({ effects: setMarks.of(marks) });
  const mark = shownMark(view.state);
  if (!mark || (mark.from === before?.from && mark.kind === before.kind)) return;
  // CodeMirror's own scrolling would move the page too, and take the replay out of view.
  const { top, height } = view.lineBlockAt(mark.from);
  const { scrollTop, clientHeight } = view.scrollDOM;
  if (top < scrollTop + height || top > scrollTop + clientHeight - 3 * height) {
    view.scrollDOM.scrollTop = top - clientHeight / 2;
  }
}

function shownMark(state: EditorState): { kind: LineMark['kind']; from: number } | undefined {
  const { doc } = state;
  const mark = state.field(marksField).find(({ code }) => code === doc.toString());
  return mark && { kind: mark.kind, from: doc.line(Math.min(mark.line, doc.lines)).from };
}
