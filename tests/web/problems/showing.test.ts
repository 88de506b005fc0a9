import { describe, expect, test } from 'vitest';
import { describeScene } from '../../../web/src/board/describe.ts';
import { numberIn } from '../../../web/src/board/painter.ts';
import { loadEngine } from '../../../web/src/engine/wasm.ts';
import { quotedResults } from '../../../web/src/lesson/next/problems/build.ts';
import { changesBetween } from '../../../web/src/lesson/next/problems/change.ts';
import { LANGUAGE_NAMES, sourceOf } from '../../../web/src/listings/listing.ts';
import { PROBLEMS } from '../../../web/src/problems/index.ts';
import { argumentsOf } from '../../../web/src/problems/input.ts';
import { pointerFor } from '../../../web/src/problems/pointer.ts';
import { readInput } from '../../../web/src/problems/read-input.ts';
import { loadShowing, SHOWN_PROBLEMS } from '../../../web/src/problems/showing/showing.ts';
import { ProblemTimeline } from '../../../web/src/problems/showing/timeline.ts';
import { loadView } from '../../../web/src/problems/view.ts';
import { GRAINS, lastStop, positionOfStop } from '../../../web/src/timeline/grains.ts';
import { compileJavaScript } from '../listings/runners.ts';
import { inputOf, seededInputs, tinyInputs } from '../support/problem-inputs.ts';

const engine = await loadEngine();
const showings = Object.fromEntries(
  await Promise.all(SHOWN_PROBLEMS.map(async ({ id }) => [id, await loadShowing(id)])),
);
const inputIn = (id, text = showings[id].examples.main) =>
  readInput(engine, showings[id].problem, text);
const timelineOn = (id, text) => new ProblemTimeline(engine, showings[id], inputIn(id, text));
const framesOf = (timeline, grain) =>
  Array.from({ length: lastStop(timeline, grain) + 1 }, (_, stop) =>
    timeline.frameAt(positionOfStop(timeline, grain, stop), grain),
  );
const lastFrame = (timeline) => timeline.frameAt(timeline.lastPosition, 'ring');
const numbersOn = ({ scene }) => Array.from(scene.grid.cells, (_, cell) => numberIn(scene, cell));

describe.each(Object.entries(showings))('problem %s', (id, showing) => {
  const inputs = [...tinyInputs(id, 2), ...seededInputs(id, 8, 4), inputIn(id)];
  const timelines = inputs.map((input) => new ProblemTimeline(engine, showing, input));

  test('the timeline pops and queues what its listing does, in the same order', () => {
    const { signature } = showing.problem;
    const lines = timelines[0].listing('javascript');
    lines.find(({ steps }) => steps.includes('pop')).text += ' log([row, col, dist]);';
    for (const [place, timeline] of timelines.entries()) {
      const logged = [];
      const solve = compileJavaScript(sourceOf(lines), signature.name, (pop) => logged.push(pop));
      const answer = solve(...argumentsOf(inputs[place], signature));
      const frames = framesOf(timeline, 'line');
      const pops = frames.filter(({ step }) => step === 'pop');
      expect(pops.map(({ current }) => [...current.cell, current.distance])).toEqual(logged);
      expect(timeline.answer).toBe(Math.max(...[answer].flat(2)));
      // What is at the front of the queue on show is what the next step pops.
      const fronts = pops.map((pop) => frames[frames.indexOf(pop) - 1].frontiers()[0].entries[0]);
      expect(fronts.map(({ cell }) => cell)).toEqual(pops.map(({ current }) => current.cell));
    }
  });

  test('every step has a line in every language', () => {
    const taken = new Set(
      timelines.flatMap((each) => framesOf(each, 'line').slice(1)).map(({ step }) => step),
    );
    for (const language of Object.keys(LANGUAGE_NAMES)) {
      const tagged = timelines[0].listing(language).flatMap(({ steps }) => steps);
      expect([...taken].filter((step) => !tagged.includes(step))).toEqual([]);
    }
  });

  test('every stop of both figures has a caption and can be described', () => {
    const comparisons = inputs.slice(0, -1).map((input) => showing.compare(engine, input));
    const texts = [...timelines, ...comparisons]
      .flatMap((timeline) => GRAINS.flatMap((grain) => framesOf(timeline, grain)))
      .flatMap(({ caption, boards }) => [caption, describeScene(boards[0].scene)]);
    expect(
      texts.filter((text) => !/[.?]$/.test(text) || /undefined|NaN|\. \.$/.test(text)),
    ).toEqual([]);
  });
});

test('the claims of the sections hold', () => {
  const results = (id) => quotedResults(engine, showings[id]);
  expect(results('994')).toMatchObject({
    'main.plain': 9,
    'main.answer': 5,
    'question.answer': -1,
  });
  expect(results('542')).toMatchObject({
    'main.plain': 234,
    'main.pops': 30,
    'question.answer': 3,
  });
  expect(results('1926')).toMatchObject({
    'main.plain': 66,
    'main.pops': 13,
    'question.answer': -1,
  });
  expect(results('1293')).toMatchObject({
    'main.plain': -1,
    'main.answer': 14,
    'question.answer': 8,
  });
  expect(results('2290')).toMatchObject({
    'main.plain': 4,
    'main.answer': 2,
    'question.answer': 1,
  });
});

test('the board of 542 ends as the answer, and its comparison counts every pop', () => {
  expect(numbersOn(lastFrame(timelineOn('542', '[[1,1,0],[1,1,1]]')).boards[0])).toEqual([
    2, 1, 0, 3, 2, 1,
  ]);
  const { boards } = lastFrame(showings[542].compare(engine, inputIn('542', '[[1,1,0]]')));
  expect(boards.map(numbersOn)).toEqual([
    [1, 2, 2],
    [1, 1, 1],
  ]);
  expect(boards.map(({ note }) => note)).toEqual(['5 pops', '3 pops']);
});

test('a comparison says when the mistake does not show, and refuses too many searches', () => {
  const { caption } = lastFrame(showings[994].compare(engine, inputIn('994', '[[2,1]]')));
  expect(caption).toBe('On this input both answer 1, so the mistake would go unnoticed.');
  const long = inputOf([[Array(401).fill(0)]]);
  expect(() => showings[542].compare(engine, long)).toThrow('at most 400 cells');
});

test('1293 has a board for each value of k, and with a large k they follow the search', () => {
  const { boards } = lastFrame(timelineOn('1293', '[[0,1,0]], k = 1'));
  expect(boards.map(({ title }) => title)).toEqual(['k left: 1', 'k left: 0']);
  expect(boards.map(numbersOn)).toEqual([
    [0, undefined, undefined],
    [2, 1, 2],
  ]);
  expect(boards.map(({ scene }) => scene.lines[0].cells)).toEqual([
    [0, 1],
    [1, 2],
  ]);

  const far = timelineOn('1293', '[[0,1,1,1,1,0]], k = 6');
  for (const frame of framesOf(far, 'line').filter(({ step }) => step === 'queued')) {
    expect(frame.boards).toHaveLength(3);
    expect(frame.boards.flatMap(({ scene }) => scene.flags)).toHaveLength(1);
    expect(frame.boards.filter(({ scene }) => scene.marks.current !== undefined)).toHaveLength(1);
  }
});

test("2290's deque is in order of cost, with at most two costs", () => {
  const deques = framesOf(timelineOn('2290'), 'line').map((frame) =>
    frame.frontiers()[0].entries.map(({ label }) => Number(label)),
  );
  expect(deques).toEqual(deques.map((costs) => costs.toSorted()));
  expect(Math.max(...deques.map((costs) => new Set(costs).size))).toBe(2);
});

test("the change shows the lines that go and come, without the function's indentation", () => {
  const line = (text, ...steps) => ({ text, steps });
  const before = [line('  if wall:', 'a'), line('    skip', 'a'), line('  other', 'b')];
  const after = [line('    if none:', 'a'), line('      skip', 'a')];
  expect(changesBetween(before, after, [['a']])).toEqual([
    [
      { text: 'if wall:', kind: 'removed' },
      { text: 'if none:', kind: 'added' },
      { text: '  skip', kind: 'same' },
    ],
  ]);
});

test.each(PROBLEMS)('$name has a view of its search', async (problem) => {
  const extra = { number: 1, cell: [0, 0] }[problem.signature.extra?.type];
  const input = inputOf([
    [
      [0, 0],
      [1, 0],
    ],
    extra,
  ]);
  const view = await loadView(engine, problem);
  expect(numbersOn({ scene: view.sceneOf(input) })).toEqual(Array(4).fill(undefined));
  expect(lastFrame(view.timelineOf(input)).caption).toMatch(/(length|answer|moves|cost)/);
});

test('only a grid with a 2 points to Rotting Oranges', () => {
  expect(pointerFor(engine, 'grid = [[2,1],[0,1]]').problem.section).toBe('rotting-oranges');
  for (const text of ['[[0,1]]', '[[2,3]]', '[[2,1],[1]]', 'hello 2']) {
    expect(pointerFor(engine, text)).toBeUndefined();
  }
});
