// What `java` prints when it does not get as far as running the file.

import type { Refusal } from '../../elsewhere/program.ts';
import { withoutSpaces } from '../../elsewhere/results.ts';
import type { CodeError } from '../../run/results.ts';
import { compilerError } from './messages.ts';
import type { JavaSolution } from './solution.ts';

/** The head of an error in javac's four languages. A terminal may have wrapped it anywhere. */
const ERROR_HEAD = /(Check_\w{4})?\.java:(\d+):(?:error|Fehler|エラー|错误)[:：]/g;

/** These are matched without white space. */
const ADVICE: [RegExp, string][] = [
  [/classRingwalk\{/, 'This is the file itself. Run it, and paste what it prints.'],
  [
    /classMainispublic/,
    'javac wants this file to be called Main.java. Rename it, or run it with java alone.',
  ],
  [
    /java.{0,30}(notfound|notrecognized)|notfound:java|UnabletolocateaJava|jdk\.compiler/,
    'This computer has no JDK. Install one, or copy the file into an online Java runner.',
  ],
  [
    /Couldnotfindorloadmainclass|filenotfound|NoSuchFile/,
    'Java did not find the file. Run the command in the folder that you saved it to. With Java 8, call the file Main.java, and run javac Main.java and then java Main.',
  ],
];

interface File {
  fileName: string;
  source: string;
  solution: JavaSolution;
}

/** javac quotes the line of each error, which shows whether it compiled this file or another. */
export function explainOutput(output: string, file: File): CodeError | Refusal | undefined {
  const text = withoutSpaces(output);
  const places = [...output.matchAll(/\S/g)].map(({ index }) => index);
  const between = (from: number, to: number) => output.slice(places[from], places[to]);
  const sourceLines = file.source.split('\n');
  const heads = [...text.matchAll(ERROR_HEAD)];
  let refusal: string | undefined;
  for (const [index, { 0: head, 1: name, 2: line, index: at }] of heads.entries()) {
    const from = at + head.length;
    const to = heads[index + 1]?.index ?? text.length;
    const said = text.slice(from, to);
    if (ADVICE.some(([pattern]) => pattern.test(said.split('^')[0]))) continue;
    const quoted = `${withoutSpaces(sourceLines[Number(line) - 1] ?? '?')}^`;
    const quotedAt = said.indexOf(quoted);
    if (quotedAt >= 0 && (!name || file.fileName.startsWith(name))) {
      const message = between(from, from + quotedAt).replace(/[\r\n]/g, '');
      const caret = from + quotedAt + quoted.length - 1;
      const details = unwrapped(between(caret, to), output);
      return errorAt(Number(line), `${message}\n${details}`, file.solution);
    }
    refusal = said.includes('^')
      ? 'These compiler errors are about other code than what is in the editor now. Take the file above and run that one.'
      : 'The output is cut off in the middle of a compiler error. Copy all of it.';
  }
  refusal = ADVICE.find(([pattern]) => pattern.test(text))?.[1] ?? refusal;
  return refusal === undefined ? undefined : { refusal };
}

/** A line that is as long as any in the output has most likely been wrapped. */
function unwrapped(part: string, output: string): string {
  const width = output.split(/\r?\n/).reduce((most, line) => Math.max(most, line.length), 0);
  return part.replace(/(.*)\r?\n/g, (whole, line) => (line.length === width ? line : whole));
}

function errorAt(line: number, text: string, solution: JavaSolution): CodeError {
  const error = compilerError(text.replace(/\bYourMain\b/g, 'Main'), line);
  if (solution.ownLine(line) === line) return error;
  return { message: `Our part of the file did not compile beside your code: ${error.message}` };
}
