// Many files in one table, for a terminal.

import {
  type CheckedFile,
  choiceText,
  gistOf,
  lineOf,
  tallyOf,
} from '../../judge/check/checked-file.ts';
import { summaryOf } from '../../judge/check/summary.ts';
import { harmless, padded, shortened, type Terminal, widthOf } from './terminal.ts';

const TITLES = ['File', 'Problem', 'Verdict', 'Line'];
const GAP = 2;
/** With less room than this beside the table, a file's note goes under its row. */
const NARROWEST_NOTE = 30;

export function tableView(files: CheckedFile[], terminal: Terminal): string {
  const rows = [
    TITLES.map((title) => terminal.styled('dim', title)),
    ...files.map((checked) => [
      harmless(checked.file),
      checked.problem,
      terminal.heading(summaryOf(checked)),
      `${lineOf(checked) ?? ''}`,
    ]),
  ];
  const widths = TITLES.map((_, column) => widthOf(rows.map((row) => row[column])) + GAP);
  const room = terminal.columns - widths.reduce((sum, width) => sum + width) - 1;
  const lines = rows.map((row, index) => {
    const start = row.map((text, column) => padded(text, widths[column])).join('');
    const note = index > 0 ? noteOf(files[index - 1]) : '';
    if (note === '') return start.trimEnd();
    if (room >= NARROWEST_NOTE) return start + shortened(note, room);
    return `${start.trimEnd()}\n  ${terminal.styled('dim', shortened(note, terminal.columns - 3))}`;
  });
  const { passed, others } = tallyOf(files);
  return `${lines.join('\n')}\n\n${terminal.styled('bold', `${passed}.`)}${others && ` ${others}.`}\n`;
}

function noteOf(checked: CheckedFile): string {
  return harmless(
    [gistOf(checked), choiceText(checked)].filter(Boolean).join(' · ').replace(/\s+/g, ' '),
  );
}
