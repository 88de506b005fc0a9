import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { record } from '../../../web/src/engine/recording.ts';
import { loadEngine } from '../../../web/src/engine/wasm.ts';
import { LevelTimeline } from '../../../web/src/lesson/next/level-timeline.ts';
import { pathTimeline } from '../../../web/src/lesson/next/path-timeline.ts';
import { highlight } from '../../../web/src/listings/highlight.ts';
import { LANGUAGE_NAMES, sourceOf } from '../../../web/src/listings/listing.ts';
import { rowsIn } from '../../../web/src/problems/input.ts';
import { loadShowing, SHOWN_PROBLEMS } from '../../../web/src/problems/showing/showing.ts';
import { ProblemTimeline } from '../../../web/src/problems/showing/timeline.ts';
import { SEARCHES } from '../../../web/src/searches/index.ts';
import { recordTimeline } from '../../../web/src/searches/search-timeline.ts';
import { cellOfEntry, entryOfPop } from '../../../web/src/searches/steps.ts';
import { gridsUpTo, problems } from '../support/grids.ts';
import { RULE_SETS } from '../support/oracle.ts';
import { seededInputs, tinyInputs } from '../support/problem-inputs.ts';
import { compileJavaScript, RUNNERS } from './runners.ts';

const engine = await loadEngine();
const samples = fc.sample(problems(12), { seed: 1091, numRuns: 100 });
const larger = samples.map(({ rows }) => rows);
const anySize = [...gridsUpTo(3), ...larger];
const roomy = larger.filter((rows) => rows.length > 3 && rows[0].length > 3);

const timelineMakers = [
  ...Object.values(SEARCHES).map(
    (search) => (rows, options) => recordTimeline(engine, search, rows, options),
  ),
  (rows, options) => new LevelTimeline(record(engine, rows, options)),
  (rows, options) => pathTimeline(record(engine, rows, options)),
];

const nameIn = (timeline) => /^function (\w+)/m.exec(sourceOf(timeline.listing('javascript')))[1];

/** For each search and rule set, the listing for the corners and one for other ends. */
const suites = timelineMakers.flatMap((timelineOf) =>
  Object.values(RULE_SETS).flatMap((rules) =>
    [
      { grids: anySize, options: rules },
      { grids: roomy, options: { ...rules, start: [3, 1], goal: [0, 2] } },
    ].map(({ grids, options }) => {
      const timeline = timelineOf(grids[0], options);
      const name = nameIn(timeline);
      const field = name === 'findPath' ? 'path' : 'length';
      return {
        timeline,
        grids,
        name,
        source: (language) => sourceOf(timeline.listing(language)),
        answers: grids.map((rows) => timelineOf(rows, options).result[field]),
      };
    }),
  ),
);

const SOLVERS = import.meta.glob('../../../web/src/problems/*/search.ts', { import: 'solve' });

/** The listing of each further problem. They are compiled together with the others. */
const problemSuites = await Promise.all(
  SHOWN_PROBLEMS.map(async ({ id, signature }) => {
    const solve = await SOLVERS[`../../../web/src/problems/${id}/search.ts`]();
    const inputs = [...tinyInputs(id, 4), ...seededInputs(id, 100, 10)];
    const timeline = new ProblemTimeline(engine, await loadShowing(id), inputs[0]);
    const answerTo = (input) =>
      signature.returns === 'table'
        ? rowsIn(solve(engine, input), input.grid.cols)
        : solve(engine, input);
    return {
      signature,
      name: signature.name,
      grids: inputs.map(({ grid }) => rowsIn(grid.cells, grid.cols)),
      extras: inputs.map(({ extra }) => extra),
      source: (language) => sourceOf(timeline.listing(language)),
      answers: inputs.map(answerTo),
    };
  }),
);

describe.each(Object.keys(LANGUAGE_NAMES))('in %s', (language) => {
  test('every listing answers as the engine does', async () => {
    const all = [...suites, ...problemSuites];
    expect(await RUNNERS[language](all)).toEqual(all.map(({ answers }) => answers));
  });

  test('every step of a run has a line', () => {
    for (const { rows, options } of fc.sample(problems(4), { seed: 7, numRuns: 100 })) {
      for (const timeline of timelineMakers.map((timelineOf) => timelineOf(rows, options))) {
        const steps = timeline.listing(language).flatMap((line) => line.steps);
        const taken = Array.from(
          { length: timeline.lastPosition },
          (_, at) => timeline.frameAt(at + 1, 'line').step,
        );
        expect(taken.filter((step) => !steps.includes(step))).toEqual([]);
      }
    }
  });

  test('highlighting keeps each line as it is', () => {
    for (const { source } of [...suites, ...problemSuites]) {
      const lines = highlight(source(language), language);
      const texts = lines.map((tokens) => tokens.map((token) => token.text).join(''));
      expect(texts.join('\n').trimEnd()).toBe(source(language).trimEnd());
      expect(lines.flat()).toContainEqual({ kind: 'keyword', text: 'while' });
    }
  });
});

test.each(Object.keys(SEARCHES))('the listing of %s pops cells in the recorded order', (name) => {
  for (const { rows, options } of samples) {
    const timeline = recordTimeline(engine, SEARCHES[name], rows, options);
    const { run } = timeline;
    const lines = timeline.listing('javascript');
    lines.findLast(({ steps }) => steps.includes('pop')).text += ' log([row, col]);';
    const popped = [];
    const solve = compileJavaScript(sourceOf(lines), nameIn(timeline), (cell) => popped.push(cell));
    solve(structuredClone(rows));
    expect(popped).toEqual(
      Array.from({ length: run.pops }, (_, pop) => cellOfEntry(run, entryOfPop(run, pop))),
    );
  }
});

test('only the four-move listings of BFS write into their grid', () => {
  const writes = suites.map(({ source, name }) => {
    const rows = Array.from({ length: 4 }, () => [0, 0, 0, 0]);
    compileJavaScript(source('javascript'), name)(rows);
    return rows.flat().includes(1);
  });
  expect(writes).toEqual(
    suites.map(({ timeline, name }) => timeline.search === SEARCHES.bfs && name === 'solve'),
  );
});
