import type { Shot } from './script.ts';

/** A figure finishes moving this far into its shot, so there is time to look at the result. */
const MOVING_SHARE = 0.8;

/** The current time and shot of the film. It has no timer: the caller advances it. */
export class Playhead {
  readonly shots: Shot[];
  readonly total: number;
  #time = 0;

  constructor(shots: Shot[]) {
    this.shots = shots;
    this.total = shots.reduce((sum, { seconds }) => sum + seconds, 0);
  }

  get time(): number {
    return this.#time;
  }

  get shot(): Shot {
    return this.shots.findLast(({ start }) => start <= this.#time) ?? this.shots[0];
  }

  /** How much of the shot's cue has been performed, from 0 to 1. */
  get progress(): number {
    return Math.min(1, (this.#time - this.shot.start) / (this.shot.seconds * MOVING_SHARE));
  }

  get ended(): boolean {
    return this.#time >= this.total;
  }

  seek(time: number): void {
    this.#time = Math.min(Math.max(time, 0), this.total);
  }

  /** While a voice is still speaking, the playhead waits just short of the next shot. */
  advance(seconds: number, isSpeaking: boolean): void {
    const { start, seconds: length } = this.shot;
    const limit = isSpeaking ? Math.max(this.#time, start + length - 0.01) : this.total;
    this.seek(Math.min(this.#time + seconds, limit));
  }
}

/** Formats seconds as minutes and seconds, such as 2:05. */
export function timeText(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}
