// The one file that the page hands out: a class Main, the reader's code, a driver and the trials.

import { parametersOf } from '../../../problems/input.ts';
import type { Job, ProgramWriter } from '../../elsewhere/program.ts';
import { MARKS } from '../../elsewhere/results.ts';
import trialSource from './driver/Trial.java?raw';
import trialRunSource from './driver/TrialRun.java?raw';
import { CALLING_SOURCES, driverClass, onLargeStack, symbolsOf } from './driver.ts';
import { java } from './language.ts';
import { explainOutput } from './pasted-errors.ts';
import { inAscii, JavaSolution } from './solution.ts';

/** `java` runs the first class in a file, and online runners run the one called Main. */
const MAIN = 'public class Main { public static void main(String[] args) { Ringwalk.run(); } } ';
const RENAMED = new Map([['Main', 'YourMain']]);
const NOTE = `// Above is your code, on its own lines, with a test in each loop that stops an endless one.
// The rest is Ringwalk's. It tries your code on many grids and prints what to paste back.`;
/** Editors are slow on very long lines. */
const LINES = /.{1,2000}/g;

export const writer: ProgramWriter = {
  definitions(code) {
    const { unmatched, definitions } = new JavaSolution(code);
    return unmatched ?? definitions;
  },

  write(job) {
    const solution = new JavaSolution(job.code);
    const code = solution.compilable({ firstClass: MAIN, renamed: RENAMED });
    const run = `static void run() { ${onLargeStack('new TrialRun().run();')} }`;
    const driver = driverClass([...CALLING_SOURCES, trialSource, trialRunSource], run);
    const source = `${code.trimEnd()}\n\n${NOTE}\n${driver}${jobClass(job)}`;
    // A new name for new code, or a browser would save it as "Main (1).java" beside the old one.
    const fileName = `Check_${job.id}.java`;
    return {
      fileName,
      source,
      command: `java ${fileName}`,
      needs: 'JDK 11 or later',
      explain: (output) => explainOutput(output, { fileName, source, solution }),
    };
  },
};

function jobClass({ entry, signature, trials, evidenceCells, label }: Job): string {
  const owner = entry.access.replace(/[^$]+/g, (name) => RENAMED.get(name) ?? name);
  const constants = {
    LABEL: label,
    OWNER: owner,
    METHOD: entry.name,
    ARITY: parametersOf(signature).length,
    SYMBOLS: symbolsOf(signature),
    START_MILLIS: java.callLimit,
    TOTAL_MILLIS: java.totalLimit,
    EVIDENCE_CELLS: evidenceCells,
  };
  const fields = Object.entries(constants).map(([name, value]) => {
    const type = typeof value === 'number' ? 'int' : 'String';
    return `static final ${type} ${name} = ${inAscii(JSON.stringify(value))};`;
  });
  // Each is in two pieces, so that the file itself is never taken for its output.
  for (const [name, mark] of Object.entries(MARKS)) {
    fields.push(`static final String ${name.toUpperCase()} = "${mark[0]}" + "${mark.slice(1)}";`);
  }
  const packed = `static final String TRIALS = ""${trials.replace(LINES, '\n+ "$&"')};`;
  return `final class RingwalkJob {\n${fields.join('\n')}\n${packed}\n}\n`;
}
