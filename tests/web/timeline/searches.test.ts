import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadEngine } from '../../../web/src/engine/wasm.ts';
import { popsCsv } from '../../../web/src/export/pops.ts';
import { SEARCHES } from '../../../web/src/searches/index.ts';
import { recordTimeline } from '../../../web/src/searches/search-timeline.ts';
import { GRAINS, lastStop, positionOfStop, stopAt } from '../../../web/src/timeline/grains.ts';
import { problems } from '../support/grids.ts';
import { faultIn, toRows } from '../support/oracle.ts';

const engine = await loadEngine();
const upTo = (last) => Array.from({ length: last + 1 }, (_, at) => at);
const timelineOf = (name, picture, options) =>
  recordTimeline(engine, SEARCHES[name], toRows(picture), options);
const framesOf = (timeline, grain) =>
  upTo(lastStop(timeline, grain)).map((stop) =>
    timeline.frameAt(positionOfStop(timeline, grain, stop), grain),
  );

describe.each(Object.keys(SEARCHES))('%s', (name) => {
  const forTimelines = (check) =>
    fc.assert(
      fc.property(problems(7), ({ rows, options }) => {
        check(recordTimeline(engine, SEARCHES[name], rows, options), rows, options);
      }),
      { seed: 1091, numRuns: 100 },
    );

  test('ends on a shortest path', () =>
    forTimelines((timeline, rows, options) => {
      expect(faultIn(timeline.result, rows, options)).toBeUndefined();
      const { scene } = timeline.frameAt(timeline.lastPosition, 'ring').boards[0];
      expect(scene.lines[0]?.cells.length ?? -1).toBe(timeline.result.length);
    }));

  test('has rising stops, each with one sentence, at every grain', () =>
    forTimelines((timeline) => {
      for (const grain of GRAINS) {
        const stops = upTo(lastStop(timeline, grain));
        const positions = stops.map((stop) => positionOfStop(timeline, grain, stop));
        expect(positions.map((position) => stopAt(timeline, grain, position))).toEqual(stops);
        const captions = framesOf(timeline, grain).map(({ caption }) => caption);
        expect(captions.filter((text) => !/^[^.?]+[.?]$/.test(text))).toEqual([]);
        expect(captions.join()).not.toMatch(/undefined|NaN/);
      }
    }));

  test('pops only what was first in a frontier, which gains only what is queued', () =>
    forTimelines((timeline) => {
      const frames = framesOf(timeline, 'line');
      for (const [at, frame] of frames.slice(3).entries()) {
        const before = frames[at + 2];
        const change = { pop: -1, queued: 1 }[frame.step] ?? 0;
        expect(frame.waiting).toBe(before.waiting + change);
        expect(frame.frontiers().reduce((sum, { size }) => sum + size, 0)).toBe(frame.waiting);
        if (frame.step !== 'pop') continue;
        const fronts = before.frontiers().map(({ entries }) => entries[0]?.cell);
        expect(fronts).toContainEqual(frame.current.cell);
      }
    }));
});

test('both ends takes whole rings in turn, and adds the two distances', () => {
  const captions = framesOf(timelineOf('both-ends', ['....', '....', '....', '....']), 'ring').map(
    ({ caption }) => caption,
  );
  expect(captions.slice(1)).toEqual([
    'The queues are equally long, so the start goes next, with all of its ring 1 (1 cell).',
    "The goal's queue is shorter, so it goes next, with all of its ring 1 (1 cell).",
    'The queues are equally long, so the start goes next, with all of its ring 2 (3 cells).',
    'The searches meet at (2, 2): the shortest path has length 2 + 2 = 4.',
  ]);
});

test('A* shows g + h, smallest first', () => {
  const timeline = timelineOf('a-star', ['...', '...', '...']);
  const [heap] = timeline.frameAt(positionOfStop(timeline, 'cell', 2), 'cell').frontiers();
  expect(heap.entries.map(({ cell, label }) => `${cell} ${label}`)).toEqual([
    '1,1 2+1',
    '0,1 2+2',
    '1,0 2+2',
  ]);
});

test('A* skips an entry that was bettered, and looks at none of its neighbours', () => {
  const timeline = timelineOf('a-star', ['......', '......', '......', '....##', '....#.']);
  const steps = framesOf(timeline, 'line').map(({ step }) => step);
  const around = steps.flatMap((step, at) =>
    step === 'stale' ? `${steps[at - 1]} stale ${steps[at + 1]}` : [],
  );
  expect(new Set(around)).toEqual(new Set(['pop stale loop']));
  // Each of the 26 cells that can be reached is expanded once.
  expect(around).toHaveLength(timeline.run.pops - 26);
});

test('the positions that links store stay as released', () => {
  const fiveByFive = ['00000', '01100', '00111', '10001', '01010'];
  const ringStops = (name) => {
    const timeline = timelineOf(name, fiveByFive);
    return upTo(lastStop(timeline, 'ring')).map((stop) => positionOfStop(timeline, 'ring', stop));
  };
  expect(ringStops('both-ends')).toEqual([0, 3, 13, 23, 33, 53, 56]);
  expect(ringStops('a-star')).toEqual([0, 3, 14, 36, 47, 58, 69, 72]);
});

test.each([
  ['both-ends', 'from', ['1,0,0,1,,,2,start', '2,0,1,2,0,0,2,start']],
  ['a-star', 'estimate', ['1,0,0,1,,,1,2', '2,0,1,2,0,0,1,1', '3,0,2,3,0,1,1,0']],
])('the table of pops of %s has a column for %s', async (name, column, lines) => {
  const text = await popsCsv(timelineOf(name, ['...']).run, () => {}).text();
  expect(text.trim().split('\n')).toEqual([
    `pop,row,col,distance,parent_row,parent_col,queue_length,${column}`,
    ...lines,
  ]);
});
