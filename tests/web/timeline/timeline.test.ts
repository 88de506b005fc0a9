import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EXAMPLES, gridFromRows } from '../../../web/src/engine/examples.ts';
import { record } from '../../../web/src/engine/recording.ts';
import { distanceOf } from '../../../web/src/engine/run.ts';
import { loadEngine } from '../../../web/src/engine/wasm.ts';
import { captionOf, cellStory } from '../../../web/src/timeline/captions.ts';
import {
  GRAINS,
  lastStop,
  positionOfStop,
  stepFrom,
  stopAt,
} from '../../../web/src/timeline/grains.ts';
import { cellOfEntry, momentAt } from '../../../web/src/timeline/moment.ts';
import { resolvePlace, resolveRange } from '../../../web/src/timeline/place.ts';
import { lastPosition } from '../../../web/src/timeline/steps.ts';
import { problems } from '../support/grids.ts';
import { isLegalStep, toRows } from '../support/oracle.ts';

const engine = await loadEngine();
const example = (name) => record(engine, gridFromRows(EXAMPLES[name].rows), EXAMPLES[name]);
const upTo = (last) => Array.from({ length: last + 1 }, (_, at) => at);
const forRuns = (check) =>
  fc.assert(
    fc.property(problems(6), ({ rows, options }) => {
      check(record(engine, rows, options), rows, options);
    }),
    { seed: 1091, numRuns: 150 },
  );

/** Executes the textbook search for real, and yields after each of its lines. */
function* execute(rows, options) {
  const { moves, start, goal } = options;
  const queue = [];
  const at = (step, neighbour) => ({ step, queue: [...queue], neighbour });
  yield at('ready');
  yield at('check');
  if (rows[start[0]][start[1]] || (moves === 8 && rows[goal[0]][goal[1]])) {
    return yield at('blocked');
  }
  const seen = new Set([`${start}`]);
  queue.push([...start, 1]);
  yield at('begin');
  const eight = upTo(8).map((place) => [Math.floor(place / 3) - 1, (place % 3) - 1]);
  const order = moves === 4 ? [7, 1, 5, 3] : [0, 1, 2, 3, 5, 6, 7, 8];
  for (yield at('loop'); queue.length > 0; yield at('loop')) {
    const [row, col, distance] = queue.shift();
    yield at('pop');
    yield at('test');
    if (row === goal[0] && col === goal[1]) return yield at('found');
    for (const [down, right] of order.map((place) => eight[place])) {
      const next = [row + down, col + right];
      const value = rows[next[0]]?.[next[1]];
      if (value !== 0) yield at(value === 1 ? 'wall' : 'outside', next);
      else if (!isLegalStep(rows, options, [row, col], next)) yield at('corner', next);
      else if (seen.has(`${next}`)) yield at('seen', next);
      else {
        seen.add(`${next}`);
        queue.push([...next, distance + 1]);
        yield at('queued', next);
      }
    }
  }
  yield at('exhausted');
}

function queueAt(run, position) {
  const { popped, queued } = momentAt(run, position);
  return upTo(queued - 1)
    .slice(popped)
    .map((entry) => [...cellOfEntry(run, entry), distanceOf(run, entry)]);
}

describe('positions', () => {
  test('each is one line of a real execution, with the same queue', () =>
    forRuns((run, rows, options) => {
      const derived = upTo(lastPosition(run)).map((position) => {
        const { step, neighbour } = momentAt(run, position);
        return { step, queue: queueAt(run, position), neighbour };
      });
      expect(derived).toEqual([...execute(rows, options)]);
    }));

  test('their numbers, which links store, stay as released', () => {
    const run = example('five-by-five');
    const ringStops = upTo(7).map((stop) => positionOfStop(run, 'ring', stop));
    expect(ringStops).toEqual([0, 3, 14, 36, 69, 113, 168, 171]);
    expect(momentAt(run, 67)).toMatchObject({ step: 'seen', neighbour: [3, 1] });
    expect(lastPosition(example('four-way'))).toBe(48);
    expect(lastPosition(example('four-way-no-path'))).toBe(11);
    expect(lastPosition(example('blocked-start'))).toBe(2);
  });
});

describe('grains', () => {
  test('at a ring stop the queue holds that whole ring, and no other', () =>
    forRuns((run) => {
      for (let ring = 1; ring < lastStop(run, 'ring'); ring++) {
        const distances = queueAt(run, positionOfStop(run, 'ring', ring)).map((entry) => entry[2]);
        const size = upTo(run.cells.length - 1).filter((entry) => distanceOf(run, entry) === ring);
        expect(distances).toEqual(size.map(() => ring));
      }
    }));

  test('from any position, a step goes to the nearest stop in its direction', () =>
    forRuns((run) => {
      const positions = upTo(lastPosition(run));
      for (const grain of GRAINS) {
        const stops = upTo(lastStop(run, grain)).map((stop) => positionOfStop(run, grain, stop));
        expect(stops.map((position) => stopAt(run, grain, position))).toEqual(
          upTo(stops.length - 1),
        );
        expect(positions.map((from) => stepFrom(run, grain, from, 1))).toEqual(
          positions.map((from) => stops.find((stop) => stop > from) ?? from),
        );
        expect(positions.map((from) => stepFrom(run, grain, from, -1))).toEqual(
          positions.map((from) => stops.findLast((stop) => stop < from) ?? from),
        );
      }
    }));
});

describe('captions', () => {
  test('every position has one sentence at every grain', () =>
    forRuns((run) => {
      const captions = GRAINS.flatMap((grain) =>
        upTo(lastPosition(run)).map((position) => captionOf(run, momentAt(run, position), grain)),
      );
      expect(captions.filter((text) => !/^[^.?]+[.?]$/.test(text))).toEqual([]);
      expect(captions.join()).not.toMatch(/undefined|NaN/);
    }));

  test.each([
    [['#.', '..'], {}, 'The start (0, 0) is blocked'],
    [['..', '.#'], {}, 'The goal (1, 1) is blocked'],
    [['..', '.#'], { moves: 4 }, 'the goal (1, 1) is blocked'],
    [['.#', '#.'], { moves: 4 }, 'The queue is empty and the goal (1, 1) was never reached'],
  ])('say why %j with %j answers -1', (picture, options, cause) => {
    const run = record(engine, toRows(picture), options);
    expect(captionOf(run, momentAt(run, lastPosition(run)), 'ring')).toContain(cause);
  });

  test('say why a neighbour is passed over', () => {
    const run = record(engine, toRows(['.#', '..']), { cutCorners: false });
    const at = (position, grain = 'line') => captionOf(run, momentAt(run, position), grain);
    expect(at(6)).toBe('(-1, -1) is outside the grid: pass over it.');
    expect(at(10)).toBe('(0, 1) is a wall: pass over it.');
    expect(at(13)).toBe("The move to (1, 1) would cut a wall's corner: pass over it.");
    expect(at(18)).toBe('(0, 0) was already seen: pass over it.');
    expect(at(14, 'cell')).toBe(
      'Pop (0, 0) and queue (1, 0) at 2, passing over 5 outside, 1 wall, 1 past a corner.',
    );
  });

  test("a cell's story tells only what is known at that moment", () => {
    const run = example('five-by-five');
    const at = (place, cell) => cellStory(run, momentAt(run, resolvePlace(run, place)), cell);
    expect(at('ring:2', [2, 1])).toBe('(2, 1): open, not reached yet');
    expect(at('ring:3', [2, 1])).toBe('(2, 1): distance 3 from (1, 0), place 3 in the queue');
    expect(at('end', [4, 4])).toBe('(4, 4), goal: distance 6 from (3, 3), pop 16');
    expect(at('end', [1, 1])).toBe('(1, 1): wall');
  });
});

describe('places', () => {
  const run = example('five-by-five');

  test.each([
    ['start', 0],
    [' End ', 171],
    [40, 40],
    ['9999', 171],
    ['ring:3', 36],
    ['Ring 3', 36],
    ['cell: 2', 14],
  ])('%j is position %i', (place, position) => {
    expect(resolvePlace(run, place)).toBe(position);
  });

  test.each([-1, 1.5, Number.NaN, '', 'ring', 'row:2'])('%j is refused', (place) => {
    expect(() => resolvePlace(run, place)).toThrow(/`position` is .*ring:3/);
  });

  test('a range may leave out either end, and must run forward', () => {
    expect(resolveRange(run, '')).toEqual([0, 171]);
    expect(resolveRange(run, 'ring:2..')).toEqual([14, 171]);
    expect(resolveRange(run, 'ring:2 .. ring:4')).toEqual([14, 69]);
    expect(() => resolveRange(run, 'ring:4..ring:2')).toThrow(/comes after/);
    expect(() => resolveRange(run, '2-4')).toThrow(/two positions/);
  });
});
