// All that was found in one file, for a terminal.

import { structuredPatch } from 'diff';
import { capitalised } from '../../common/format.ts';
import { cellText, sameCell } from '../../engine/grid.ts';
import type { Cell } from '../../engine/types.ts';
import {
  type CheckedFile,
  calledText,
  failureOf,
  fixOf,
  wrongLineOf,
} from '../../judge/check/checked-file.ts';
import { differences } from '../../judge/check/differences.ts';
import { evidenceText, lessonsOf } from '../../judge/check/lessons.ts';
import { errorText, summaryOf } from '../../judge/check/summary.ts';
import type { TrialResult } from '../../judge/check/trial-result.ts';
import { fixText, proofText } from '../../judge/fix/words.ts';
import { LANGUAGES } from '../../judge/languages/index.ts';
import { problemWithId } from '../../problems/index.ts';
import { type Answer, argumentsOf, type Signature, testCaseOf } from '../../problems/input.ts';
import { harmless, padded, shortened, type Terminal, widthOf } from './terminal.ts';

/** A grid with a longer side is not drawn. */
const LONGEST_SIDE = 20;
const LONGEST_CODE_LINE = 200;
const OUTPUT_LINES = 10;

export function fileView(checked: CheckedFile, terminal: Terminal): string {
  const { file, language, verdict, finding, fix } = checked;
  const problem = problemWithId(checked.problem);
  const summary = summaryOf(checked);
  const failure = failureOf(checked);
  const line = wrongLineOf(checked);
  const section = (title: string, lines: string[]) =>
    lines.length > 0 ? [terminal.styled('bold', title), ...lines] : [];
  const called = calledText(checked);
  const skipped = verdict.kind === 'unloaded' ? [] : verdict.loaded.skipped;

  const blocks = [
    [
      `${harmless(file)} ${terminal.styled('dim', `(${LANGUAGES[language].name}, ${problem.name})`)}`,
    ],
    [terminal.heading(summary), ...terminal.paragraph(summary.text)],
    failure ? section('The grid', inputLines(failure, problem.signature, terminal)) : [],
    section(verdict.kind === 'slow' ? 'Where the time goes' : 'Where it goes wrong', [
      ...(line ? [codeLine(line, ' ', checked.code.split(/\r?\n/)[line - 1] ?? '')] : []),
      ...(finding ? terminal.paragraph(finding.sentence) : []),
    ]),
    lessonLines(checked, terminal),
    fix
      ? section('The fix', [...terminal.paragraph(fixText(fix)), ...diffLines(checked, terminal)])
      : [],
    section('Printed on this grid', outputLines(failure?.outcome.output ?? '')),
    called ? terminal.paragraph(called) : [],
    skipped.flatMap((fault) =>
      terminal.paragraph(`We skipped some of your test code. ${errorText(fault)}`),
    ),
  ];
  const texts = blocks.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return `${texts.join('\n\n')}\n`;
}

function lessonLines({ verdict, finding }: CheckedFile, terminal: Terminal): string[] {
  const lessons = lessonsOf(verdict, finding);
  const hasFourMoves = lessons.some(({ mistake }) => mistake === 'four-directions');
  const notes = [
    evidenceText(verdict),
    hasFourMoves && 'If your problem has four moves, add --problem four.',
  ];
  return [
    ...lessons.flatMap(({ title, text }) => [
      terminal.styled('bold', title),
      ...terminal.paragraph(text),
    ]),
    ...notes.flatMap((note) => (note ? terminal.paragraph(note) : [])),
  ];
}

/** The grid, beside both answers if they are tables, and then the LeetCode test case. */
function inputLines(failure: TrialResult, signature: Signature, terminal: Terminal): string[] {
  const { grid, extra, expected, outcome } = failure;
  if (Math.max(grid.rows, grid.cols) > LONGEST_SIDE) {
    return terminal.paragraph('It is too large to draw here. --json prints it.');
  }
  const [cells] = argumentsOf(failure, signature) as unknown[][][];
  let lines = tableLines(cells);
  if (signature.returns === 'table') {
    const wrong = differences(failure);
    const marked = (value: Answer, cell: Cell) =>
      wrong?.some((one) => sameCell(one.cell, cell))
        ? terminal.styled('bad', `${value}*`)
        : `${value} `;
    const yours = wrong && outcome.kind === 'answer' ? outcome.rows : undefined;
    const tables = {
      [signature.grid.name]: cells,
      right: JSON.parse(`${expected}`),
      ...(yours && {
        'yours (* differs)': yours.map((values, row) =>
          values.map((value, col) => marked(value, [row, col])),
        ),
      }),
    };
    lines = sideBySide(
      Object.entries(tables).map(([title, rows]) => [capitalised(title), ...tableLines(rows)]),
    );
  }
  if (signature.extra) {
    lines.push(`${signature.extra.name} = ${Array.isArray(extra) ? cellText(extra) : extra}`);
  }
  const testCase = testCaseOf(failure, signature).replace('\n', '\n             ');
  return [...lines, `${terminal.styled('dim', 'Test case:')} ${testCase}`].map(
    (line) => `  ${line}`,
  );
}

function tableLines(rows: unknown[][]): string[] {
  const texts = rows.map((row) => row.map(String));
  const width = widthOf(texts.flat());
  return texts.map((row) =>
    row
      .map((text) => padded(text, width))
      .join(' ')
      .trimEnd(),
  );
}

function sideBySide(tables: string[][]): string[] {
  return tables[0].map((_, row) =>
    tables
      .map((lines) => padded(lines[row], widthOf(lines) + 4))
      .join('')
      .trimEnd(),
  );
}

function codeLine(number: number | undefined, sign: string, text: string): string {
  return `  ${`${number ?? ''}`.padStart(3)} ${sign} ${shortened(harmless(text), LONGEST_CODE_LINE)}`;
}

function diffLines(checked: CheckedFile, terminal: Terminal): string[] {
  const fix = fixOf(checked);
  if (!fix) return [];
  const [before, after] = [checked.code, fix.code].map((code) => `${code.replaceAll('\r', '')}\n`);
  const { hunks } = structuredPatch('', '', before, after, '', '', { context: 1 });
  const lines = hunks.flatMap(({ lines, oldStart }) => {
    let number = oldStart;
    return lines.map((line) => {
      const [sign] = line;
      const text = codeLine(sign === '+' ? undefined : number++, sign, line.slice(1)).trimEnd();
      return terminal.styled(sign === ' ' ? 'dim' : sign === '+' ? 'green' : 'red', text);
    });
  });
  return [...lines, ...terminal.paragraph(proofText(fix))];
}

function outputLines(output: string): string[] {
  const lines = output.trim() === '' ? [] : output.trimEnd().split(/\r?\n/);
  const shown = lines.length > OUTPUT_LINES ? [...lines.slice(0, OUTPUT_LINES), '…'] : lines;
  return shown.map((line) => `  ${shortened(harmless(line), LONGEST_CODE_LINE)}`);
}
