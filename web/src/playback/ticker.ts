import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** A longer frame counts as this long, so that playback does not jump ahead after a stall. */
const LONGEST_FRAME_MS = 250;

/** Calls `advance` at a steady pace, but only while it is running and its element is in view. */
export class Ticker implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #pace: () => number;
  readonly #advance: (steps: number) => void;
  #visibility?: IntersectionObserver;
  #isInView = false;
  #frame = 0;
  /** The steps that are due but not yet taken, including a fraction of the next one. */
  #due = 0;
  isRunning = false;

  constructor(
    host: ReactiveControllerHost & Element,
    pace: () => number,
    advance: (steps: number) => void,
  ) {
    this.#host = host;
    this.#pace = pace;
    this.#advance = advance;
    host.addController(this);
  }

  /** The first step comes almost at once, so that the Play button feels responsive. */
  start(): void {
    if (!this.isRunning) this.#due = 0.9;
    this.#run(true);
  }

  stop(): void {
    this.#run(false);
  }

  /** Delays the next step by this long. */
  wait(seconds: number): void {
    this.#due = -seconds * this.#pace();
  }

  hostConnected(): void {
    this.#visibility = new IntersectionObserver((entries) => {
      this.#isInView = entries[entries.length - 1].isIntersecting;
      this.#schedule();
    });
    this.#visibility.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#visibility?.disconnect();
    this.#isInView = false;
    this.#schedule();
  }

  #run(isRunning: boolean): void {
    if (isRunning === this.isRunning) return;
    this.isRunning = isRunning;
    this.#schedule();
    this.#host.requestUpdate();
  }

  #schedule(since?: number): void {
    cancelAnimationFrame(this.#frame);
    if (!this.isRunning || !this.#isInView) return;
    this.#frame = requestAnimationFrame((now) => {
      this.#due += (Math.min(now - (since ?? now), LONGEST_FRAME_MS) / 1000) * this.#pace();
      const steps = Math.max(Math.floor(this.#due), 0);
      this.#due -= steps;
      this.#schedule(now);
      if (steps > 0) this.#advance(steps);
    });
  }
}
