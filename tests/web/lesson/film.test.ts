import { expect, test } from 'vitest';
import { loadEngine } from '../../../web/src/engine/wasm.ts';
import { CHAPTERS } from '../../../web/src/lesson/contents.ts';
import { Playhead, timeText } from '../../../web/src/lesson/film/playhead.ts';
import { scriptOf } from '../../../web/src/lesson/film/script.ts';
import { quotedResults } from '../../../web/src/lesson/quoted-results.ts';

const shots = scriptOf(quotedResults(await loadEngine()));

test('the film takes two to three minutes, through every chapter but the practice', () => {
  const { total } = new Playhead(shots);
  expect(total).toBeGreaterThanOrEqual(120);
  expect(total).toBeLessThanOrEqual(180);
  expect([...new Set(shots.map(({ chapter }) => chapter))]).toEqual(
    CHAPTERS.map(({ id }) => id).filter((id) => id !== 'your-turn'),
  );
});

test('the playhead stays inside the film, and ends on the finished last shot', () => {
  const playhead = new Playhead(shots);
  playhead.seek(-5);
  expect([playhead.time, playhead.shot, playhead.progress]).toEqual([0, shots[0], 0]);
  playhead.seek(shots[3].start);
  expect([playhead.shot, playhead.progress]).toEqual([shots[3], 0]);
  playhead.advance(1000, false);
  expect([playhead.ended, playhead.shot, playhead.progress]).toEqual([true, shots.at(-1), 1]);
  expect(timeText(125.9)).toBe('2:05');
});

test('the playhead waits for a slow voice', () => {
  const playhead = new Playhead(shots);
  playhead.advance(60, true);
  expect([playhead.shot, playhead.progress]).toEqual([shots[0], 1]);
  playhead.advance(0.1, false);
  expect(playhead.shot).toBe(shots[1]);
});
