// A checked file as data for other programs: a line of JSON, or a row of CSV.

import { stringify } from 'csv-stringify/sync';
import {
  type CheckedFile,
  choiceText,
  failureOf,
  fixOf,
  lineOf,
  verdictNameOf,
} from '../../judge/check/checked-file.ts';
import { lessonsOf } from '../../judge/check/lessons.ts';
import { summaryOf } from '../../judge/check/summary.ts';
import { problemWithId } from '../../problems/index.ts';
import { type Answer, argumentsOf } from '../../problems/input.ts';

/** Excel reads a CSV file wrongly from a cell of more than 32,767 characters on. */
const CELL_LIMIT = 2000;
const CSV_COLUMNS = 'file language problem verdict message input expected got line fix'.split(' ');

/** The fields of `--json`. Those that are undefined are left out. */
function resultOf(checked: CheckedFile) {
  const { file, language, problem, verdict, finding } = checked;
  const { signature } = problemWithId(problem);
  const failure = failureOf(checked);
  const values = failure && argumentsOf(failure, signature);
  const outcome = failure?.outcome.kind === 'answer' ? failure.outcome : undefined;
  const isTable = signature.returns === 'table';
  const hasRows = isTable ? outcome?.rows?.length : failure?.pathFlaw;
  const asValue = (answer: Answer) => (isTable ? JSON.parse(`${answer}`) : answer);
  const fix = fixOf(checked);
  const lessons = lessonsOf(verdict, finding).map(({ title }) => `${title}.`);
  return {
    file,
    language,
    problem,
    verdict: verdictNameOf(verdict),
    message: [summaryOf(checked).text, finding?.sentence, ...lessons, choiceText(checked)]
      .filter(Boolean)
      .join(' '),
    input: signature.extra ? values : values?.[0],
    expected: failure && asValue(failure.expected),
    got: hasRows ? outcome?.rows : outcome?.answer,
    line: lineOf(checked),
    fix: fix && { line: fix.line, code: fix.code },
  };
}

/** JSON leaves some control characters as they are, and a terminal would obey them. */
export function jsonLineOf(checked: CheckedFile): string {
  const escaped = (character: string) => `\\u00${character.charCodeAt(0).toString(16)}`;
  return `${JSON.stringify(resultOf(checked)).replace(/\p{Cc}/gu, escaped)}\n`;
}

/** The byte-order mark tells Excel that the text is UTF-8. */
export function csvOf(files: CheckedFile[]): string {
  const rows = files.map((checked) => ({ ...resultOf(checked), fix: fixOf(checked)?.sentence }));
  return stringify(rows, {
    bom: true,
    header: true,
    columns: CSV_COLUMNS,
    record_delimiter: 'windows',
    // Some spreadsheets split at semicolons and tabs, where a formula could then begin.
    quoted_match: /[;\t]/,
    cast: { string: cellOf, object: (value) => cellOf(JSON.stringify(value)) },
  });
}

/** An apostrophe keeps what looks like a formula as text. Numbers never come here, so -1 stays one. */
function cellOf(text: string): string {
  const cut = text.length > CELL_LIMIT ? `${text.slice(0, CELL_LIMIT)}…` : text;
  return cut.replace(/\p{Cc}/gu, ' ').replace(/^\s*[=+\-@＝＋－＠]/, "'$&");
}
