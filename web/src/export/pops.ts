import { distanceOf, entriesBefore, NO_ENTRY, type Run } from '../engine/run.ts';
import { cellOfEntry, entryOfPop } from '../searches/steps.ts';

const HEADER = 'pop,row,col,distance,parent_row,parent_col,queue_length';
const POPS_A_PART = 2 ** 16;

/**
 * One line for each pop, with `queue_length` taken just before the pop. The largest run makes more
 * text than one string can hold, so the table is built from parts.
 */
export function popsCsv(run: Run, onProgress: (share: number) => void): Blob {
  const { sides, estimates } = run;
  const parts = [new Blob([`${HEADER}${sides ? ',from' : ''}${estimates ? ',estimate' : ''}\n`])];
  for (let first = 0; first < run.pops; first += POPS_A_PART) {
    onProgress(first / run.pops);
    let lines = '';
    for (let pop = first; pop < Math.min(first + POPS_A_PART, run.pops); pop++) {
      const entry = entryOfPop(run, pop);
      const parent = run.parents[entry] === NO_ENTRY ? ',' : cellOfEntry(run, run.parents[entry]);
      lines += `${pop + 1},${cellOfEntry(run, entry)},${distanceOf(run, entry)},${parent}`;
      lines += `,${entriesBefore(run, pop) - pop}`;
      if (sides) lines += sides[entry] ? ',goal' : ',start';
      lines += estimates ? `,${estimates[entry]}\n` : '\n';
    }
    parts.push(new Blob([lines]));
  }
  return new Blob(parts, { type: 'text/csv' });
}
