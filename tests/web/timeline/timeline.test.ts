import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EXAMPLES, gridFromRows } from '../../../web/src/engine/examples.ts';
import { record } from '../../../web/src/engine/recording.ts';
import { distanceOf } from '../../../web/src/engine/run.ts';
import { loadEngine } from '../../../web/src/engine/wasm.ts';
import { bfsTimeline } from '../../../web/src/searches/bfs/index.ts';
import { cellOfEntry } from '../../../web/src/searches/steps.ts';
import {
  GRAINS,
  lastStop,
  positionOfStop,
  stepFrom,
  stopAt,
} from '../../../web/src/timeline/grains.ts';
import { resolvePosition, resolveRange } from '../../../web/src/timeline/named-position.ts';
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
      else if (seen.has(`${next}`)) yield at('visited', next);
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
  const { popped, queued } = bfsTimeline(run).steps.stateAt(position);
  return upTo(queued - 1)
    .slice(popped)
    .map((entry) => [...cellOfEntry(run, entry), distanceOf(run, entry)]);
}

describe('positions', () => {
  test('each is one line of a real execution, with the same queue', () =>
    forRuns((run, rows, options) => {
      const derived = upTo(bfsTimeline(run).lastPosition).map((position) => {
        const { step, neighbour } = bfsTimeline(run).steps.stateAt(position);
        return { step, queue: queueAt(run, position), neighbour };
      });
      expect(derived).toEqual([...execute(rows, options)]);
    }));

  test('their numbers, which links store, stay as released', () => {
    const run = example('five-by-five');
    const ringStops = upTo(7).map((stop) => positionOfStop(bfsTimeline(run), 'ring', stop));
    expect(ringStops).toEqual([0, 3, 14, 36, 69, 113, 168, 171]);
    expect(bfsTimeline(run).steps.stateAt(67)).toMatchObject({
      step: 'visited',
      neighbour: [3, 1],
    });
    expect(bfsTimeline(example('four-way')).lastPosition).toBe(48);
    expect(bfsTimeline(example('four-way-no-path')).lastPosition).toBe(11);
    expect(bfsTimeline(example('blocked-start')).lastPosition).toBe(2);
  });
});

describe('grains', () => {
  test('at a ring stop the queue holds that whole ring, and no other', () =>
    forRuns((run) => {
      for (let ring = 1; ring < lastStop(bfsTimeline(run), 'ring'); ring++) {
        const distances = queueAt(run, positionOfStop(bfsTimeline(run), 'ring', ring)).map(
          (entry) => entry[2],
        );
        const size = upTo(run.cells.length - 1).filter((entry) => distanceOf(run, entry) === ring);
        expect(distances).toEqual(size.map(() => ring));
      }
    }));

  test('from any position, a step goes to the nearest stop in its direction', () =>
    forRuns((run) => {
      const positions = upTo(bfsTimeline(run).lastPosition);
      for (const grain of GRAINS) {
        const stops = upTo(lastStop(bfsTimeline(run), grain)).map((stop) =>
          positionOfStop(bfsTimeline(run), grain, stop),
        );
        expect(stops.map((position) => stopAt(bfsTimeline(run), grain, position))).toEqual(
          upTo(stops.length - 1),
        );
        expect(positions.map((from) => stepFrom(bfsTimeline(run), grain, from, 1))).toEqual(
          positions.map((from) => stops.find((stop) => stop > from) ?? from),
        );
        expect(positions.map((from) => stepFrom(bfsTimeline(run), grain, from, -1))).toEqual(
          positions.map((from) => stops.findLast((stop) => stop < from) ?? from),
        );
      }
    }));
});

describe('captions', () => {
  test('every position has one sentence at every grain', () =>
    forRuns((run) => {
      const captions = GRAINS.flatMap((grain) =>
        upTo(bfsTimeline(run).lastPosition).map(
          (position) => bfsTimeline(run).frameAt(position, grain).caption,
        ),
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
    expect(bfsTimeline(run).frameAt(bfsTimeline(run).lastPosition, 'ring').caption).toContain(
      cause,
    );
  });

  test('say why a neighbour is passed over', () => {
    const run = record(engine, toRows(['.#', '..']), { cutCorners: false });
    const at = (position, grain = 'line') => bfsTimeline(run).frameAt(position, grain).caption;
    expect(at(6)).toBe('(-1, -1) is outside the grid, so skip it.');
    expect(at(10)).toBe('(0, 1) is a wall, so skip it.');
    expect(at(13)).toBe("The move to (1, 1) would cut a wall's corner, so skip it.");
    expect(at(18)).toBe('(0, 0) was already visited, so skip it.');
    expect(at(14, 'cell')).toBe(
      'Pop (0, 0) and add (1, 0) at distance 2, skipping 5 outside, 1 wall and 1 cut corner.',
    );
  });

  test("a cell's story tells only what is known at that moment", () => {
    const run = example('five-by-five');
    const at = (place, cell) =>
      bfsTimeline(run)
        .frameAt(resolvePosition(bfsTimeline(run), place), 'line')
        .describe(cell).text;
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
    expect(resolvePosition(bfsTimeline(run), place)).toBe(position);
  });

  test.each([-1, 1.5, Number.NaN, '', 'ring', 'row:2'])('%j is refused', (place) => {
    expect(() => resolvePosition(bfsTimeline(run), place)).toThrow(/`position` is .*ring:3/);
  });

  test('a range may leave out either end, and must run forward', () => {
    expect(resolveRange(bfsTimeline(run), '')).toEqual([0, 171]);
    expect(resolveRange(bfsTimeline(run), 'ring:2..')).toEqual([14, 171]);
    expect(resolveRange(bfsTimeline(run), 'ring:2 .. ring:4')).toEqual([14, 69]);
    expect(() => resolveRange(bfsTimeline(run), 'ring:4..ring:2')).toThrow(/comes after/);
    expect(() => resolveRange(bfsTimeline(run), '2-4')).toThrow(/two positions/);
  });
});
