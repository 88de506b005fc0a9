import fc from 'fast-check';
import { expect, test } from 'vitest';
import { record } from '../../../web/src/engine/recording.ts';
import type { Cell, Options } from '../../../web/src/engine/types.ts';
import { loadEngine } from '../../../web/src/engine/wasm.ts';
import type { Task } from '../../../web/src/practice/exercise.ts';
import { startExercise } from '../../../web/src/practice/start.ts';
import { problems } from '../support/grids.ts';
import { isLegalStep, oracleDistances, toRows } from '../support/oracle.ts';

const engine = await loadEngine();
const FIVE = ['.....', '.##..', '..###', '#...#', '.#.#.'];
const start = (task: Task, picture = FIVE, options: Options = {}) =>
  startExercise(record(engine, toRows(picture), options), task);
const at = (row: number, col: number) => row * 5 + col;
const saying = (words: string) => expect.stringContaining(words);
const seeded = { seed: 1091, numRuns: 150 };

test('a ring takes exactly the cells at its distance, and each refusal is true', () => {
  const property = fc.property(problems(6), ({ rows, options }) => {
    const exercise = startExercise(record(engine, rows, options), 'ring');
    fc.pre(exercise.prompt.includes('ring'));
    const distances = oracleDistances(rows, options);
    const cols = rows[0].length;
    const cellAt = (index: number): Cell => [Math.floor(index / cols), index % cols];
    const cells = [...distances.keys()].reverse();
    let ring = 1;
    for (; !exercise.solved; ring++) {
      const outermost = cells.filter((cell) => distances[cell] === ring);
      for (const cell of cells.filter((other) => distances[other] !== ring + 1)) {
        const { text } = exercise.try(cell);
        const claims = {
          'is a wall': rows.flat()[cell] === 1,
          'is already visited': distances[cell] > 0 && distances[cell] <= ring,
          'is in a later ring': distances[cell] > ring + 1,
          'is not a neighbour': !outermost.some((from) =>
            isLegalStep(rows, options, cellAt(from), cellAt(cell)),
          ),
        };
        expect(claims[Object.keys(claims).find((claim) => text.includes(claim))], text).toBe(true);
      }
      for (const cell of cells.filter((other) => distances[other] === ring + 1)) {
        expect(exercise.try(cell).tone).toBe('right');
      }
    }
    const length = distances[options.goal[0] * cols + options.goal[1]];
    expect(ring).toBe(length === -1 ? Math.max(...distances) : length);
  });
  fc.assert(property, seeded);
});

test.each(['ring', 'pop'])('the second hint always names a right pick: %s', (task) => {
  const property = fc.property(problems(6), ({ rows, options }) => {
    const exercise = startExercise(record(engine, rows, options), task);
    fc.pre(!exercise.prompt.startsWith('How many'));
    while (!exercise.solved) {
      exercise.hint();
      expect(exercise.try(exercise.hint().evidence[0]).tone).toBe('right');
    }
  });
  fc.assert(property, seeded);
});

test('a wrong pick for a ring comes with what shows its cause', () => {
  const exercise = start('ring');
  expect(exercise.try(at(1, 1))).toMatchObject({ text: saying('is a wall'), wrong: at(1, 1) });
  expect([...exercise.try(at(2, 1)).way]).toEqual([at(0, 0), at(1, 0), at(2, 1)]);
  expect(exercise.try(at(1, 0)).text).toBe('Yes, (1, 0). 1 more in this ring.');
  expect(exercise.try(at(1, 0)).text).toContain('already visited');
  expect(start('ring', ['..', '..'], { moves: 4 }).try(3).text).toContain('no diagonal step');
  expect(start('ring', ['.#', '..'], { cutCorners: false }).try(3).text).toContain('corner');
});

test('a wrong pop is explained by its cause', () => {
  const exercise = start('pop');
  expect(exercise.try(at(0, 0)).text).toBe('Yes, (0, 0). It enqueues (0, 1), (1, 0).');
  expect(exercise.try(at(1, 0))).toMatchObject({ text: saying('before it'), evidence: [at(0, 1)] });
  exercise.try(at(0, 1));
  expect(exercise.try(at(0, 2))).toMatchObject({
    text: saying('later ring'),
    evidence: [at(1, 0)],
  });
  expect(exercise.try(at(0, 0)).text).toContain('already left');
  expect(exercise.try(at(2, 0)).text).toContain('not in the queue');
  expect(exercise.try(at(1, 1)).text).toContain('is a wall');
  expect(exercise.hint().text).toContain('(1, 0), (0, 2)');
});

test('a wrong answer uncovers rings, but never the goal', () => {
  const exercise = start('answer');
  expect(exercise.shown).toEqual([]);
  expect(exercise.try(9).text).toContain('shorter than 9');
  expect(exercise.try(-1).text).toContain('There is a path.');
  expect(exercise.try(5).text).toContain('Count cells, not moves');
  expect(exercise.shown).toHaveLength(15);
  expect(exercise.solved).toBe(false);
  expect(exercise.try(6).tone).toBe('right');
  expect(exercise.solved).toBe(true);
  expect(start('answer', FIVE, { moves: 4 }).try(9).text).toContain('all the rings');
});

test.each([
  ['ring', ['#.', '..'], -1],
  ['pop', ['..', '.#'], -1],
  ['ring', ['.'], 1],
])('with nothing to pick, the task %s on %j asks for the answer', (task, picture, answer) => {
  const exercise = start(task, picture);
  expect(exercise.solved).toBe(false);
  expect(exercise.try(answer).tone).toBe('right');
});
