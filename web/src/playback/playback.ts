import type { ReactiveControllerHost } from 'lit';
import { type Grain, lastStop, stepFrom, type Track } from '../timeline/grains.ts';
import type { PositionRange } from '../timeline/named-position.ts';
import { Ticker } from './ticker.ts';

/** Who moved the position, which decides whether the step is spoken. */
export type MovedBy = 'reader' | 'timer' | 'script';

/** What a playback asks of the element that it belongs to. */
export interface PlaybackOwner {
  track(): Track | undefined;
  grain(): Grain;
  speed(): number;
  moved(movedBy: MovedBy): void;
}

const STEPS_A_SECOND = { ring: 1, cell: 1.25, line: 1.25 };
/** At speed 1, a long run speeds up so that it ends within this many seconds. */
const LONGEST_RUN = { ring: 12, cell: 60, line: Infinity };
const WAIT_BEFORE_LOOPING_S = 1.5;

/** A position on a track, and its movement over time. */
export class Playback {
  readonly #ticker: Ticker;
  readonly #owner: PlaybackOwner;
  loop?: PositionRange;
  position = 0;

  constructor(host: ReactiveControllerHost & Element, owner: PlaybackOwner) {
    this.#owner = owner;
    this.#ticker = new Ticker(
      host,
      () => this.pace,
      (steps) => this.#advance(steps),
    );
  }

  get track(): Track {
    return this.#owner.track() ?? { lastPosition: 0, grains: {} };
  }

  get grain(): Grain {
    return this.#owner.grain();
  }

  get isPlaying(): boolean {
    return this.#ticker.isRunning;
  }

  /** Steps per second. Speeds below 1 are for following along, so long runs do not speed up. */
  get pace(): number {
    const { track, grain } = this;
    const speed = this.#owner.speed();
    const paceToFinish = speed < 1 ? 0 : lastStop(track, grain) / LONGEST_RUN[grain];
    return Math.max(STEPS_A_SECOND[grain], paceToFinish) * speed;
  }

  /** Plays on, or starts again from the beginning if there is nothing left to play. */
  play(): void {
    const [from, to] = this.#range;
    const startsAgain = this.position >= to || this.position < from;
    if (startsAgain) this.moveTo(from, 'script');
    this.#ticker.start();
    // A full step's wait keeps the first position on screen long enough to be seen.
    if (startsAgain) this.#ticker.wait(0);
  }

  pause(): void {
    this.#ticker.stop();
  }

  step(count: number): void {
    this.scrub(stepFrom(this.track, this.grain, this.position, count));
  }

  /** Pauses, and moves to a position that the reader chose. */
  scrub(position: number): void {
    this.pause();
    this.moveTo(position, 'reader');
  }

  moveTo(position: number, movedBy: MovedBy): void {
    if (position === this.position) return;
    this.position = position;
    if (position === this.track.lastPosition && !this.loop) this.pause();
    this.#owner.moved(movedBy);
  }

  get #range(): PositionRange {
    return this.loop ?? [0, this.track.lastPosition];
  }

  #advance(steps: number): void {
    const { position } = this;
    const track = this.#owner.track();
    if (!track) return;
    const [from, to] = this.#range;
    if (position >= to) {
      if (this.loop) this.moveTo(from, 'script');
      else this.pause();
      return;
    }
    const pause = track.pauses?.find((each) => each > position) ?? Infinity;
    const next = Math.min(stepFrom(track, this.grain, position, steps), to, pause);
    if (next === pause) this.pause();
    if (next === to) this.#ticker.wait(WAIT_BEFORE_LOOPING_S);
    this.moveTo(next, 'timer');
  }
}
