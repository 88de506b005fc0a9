import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Playback } from '../../../web/src/playback/playback.ts';
import { stopsAt } from '../../../web/src/timeline/grains.ts';

let setInView: (isInView: boolean) => void;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (draw) => setTimeout(() => draw(Date.now()), 20));
  vi.stubGlobal('cancelAnimationFrame', (frame) => clearTimeout(frame));
  vi.stubGlobal(
    'IntersectionObserver',
    class {
      constructor(notify) {
        setInView = (isIntersecting) => notify([{ isIntersecting }]);
      }
      observe() {
        setInView(true);
      }
    },
  );
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A track with stops at 0, 10, 20, 30 and 40, played at one stop a second. */
function open(more = {}) {
  const track = { lastPosition: 40, grains: { ring: stopsAt('Ring', [10, 20, 30]) }, ...more };
  const visited = [];
  const host = { addController: (ticker) => ticker.hostConnected(), requestUpdate() {} };
  const playback = new Playback(host, {
    track: () => track,
    grain: () => 'ring',
    speed: () => 1,
    moved: () => visited.push(playback.position),
  });
  return { playback, visited };
}

const wait = (seconds) => vi.advanceTimersByTime(seconds * 1000);

test('it plays to the end and stops, and then plays from the start', () => {
  const { playback, visited } = open();
  playback.play();
  wait(10);
  expect([visited, playback.isPlaying, vi.getTimerCount()]).toEqual([[10, 20, 30, 40], false, 0]);
  playback.play();
  wait(1.5);
  expect(visited.slice(4)).toEqual([0, 10]);
});

test('playing twice is no faster, and no step comes after a pause', () => {
  const { playback, visited } = open();
  playback.play();
  playback.play();
  wait(1.5);
  playback.pause();
  wait(10);
  expect(visited).toEqual([10, 20]);
});

test('a step by the reader pauses, and goes to the nearest stop', () => {
  const { playback, visited } = open();
  playback.scrub(25);
  playback.play();
  playback.step(-1);
  wait(10);
  expect(visited).toEqual([25, 20]);
});

test("it waits at a track's pauses, and goes on when asked", () => {
  const { playback, visited } = open({ pauses: [15] });
  playback.play();
  wait(10);
  expect(visited).toEqual([10, 15]);
  playback.play();
  wait(10);
  expect(visited).toEqual([10, 15, 20, 30, 40]);
});

test('out of view it stands still, and does not catch up afterwards', () => {
  const { playback, visited } = open();
  playback.play();
  wait(0.5);
  setInView(false);
  wait(60);
  setInView(true);
  wait(1);
  expect(visited).toEqual([10, 20]);
});

test('a loop rests at its end, and begins again', () => {
  const { playback, visited } = open();
  playback.loop = [10, 30];
  playback.play();
  wait(4);
  expect(visited).toEqual([10, 20, 30]);
  wait(2);
  expect(visited).toEqual([10, 20, 30, 10, 20]);
});
