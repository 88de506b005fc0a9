import type { Line, Scene } from '../timeline/scene.ts';

/** The progress of the animation from one scene to the next. */
export interface Motion {
  queuedBefore: number;
  poppedBefore: number;
  /** From 0 to 1: new entries grow out of their parents, and popped ones fill their cells. */
  growth: number;
  /** From 0 to 1: the path draws back from the goal. */
  drawing: number;
}

export const AT_REST: Motion = { queuedBefore: 0, poppedBefore: 0, growth: 1, drawing: 1 };

const GROWTH_MS = 380;
const DRAWING_MS_PER_CELL = 140;
const LONGEST_DRAWING_MS = 1400;

/** The animation between two scenes. Only a search that moves forward is animated. */
export class Transition {
  readonly #began = performance.now();
  readonly #from: Motion;
  readonly #growthMs: number;
  readonly #drawingMs: number;

  /** `stepMs` is the time until the next change, which the growth must not outlast. */
  static between(from: Scene, to: Scene, stepMs = Infinity): Transition | undefined {
    const [before, after] = [from.marks, to.marks];
    if (!before || before.entryOf !== after?.entryOf || after.popped < before.popped) return;
    const grows = after.queued > before.queued || after.popped > before.popped;
    const newPath = pathIn(from) ? undefined : pathIn(to);
    if (!grows && !newPath) return;
    return new Transition(
      { ...AT_REST, queuedBefore: before.queued, poppedBefore: before.popped },
      grows && stepMs > 50 ? Math.min(GROWTH_MS, stepMs * 0.85) : 0,
      Math.min((newPath?.cells.length ?? 0) * DRAWING_MS_PER_CELL, LONGEST_DRAWING_MS),
    );
  }

  private constructor(from: Motion, growthMs: number, drawingMs: number) {
    this.#from = from;
    this.#growthMs = growthMs;
    this.#drawingMs = drawingMs;
  }

  /** The progress so far, or undefined once the animation is over. */
  now(): Motion | undefined {
    const elapsed = performance.now() - this.#began;
    if (elapsed >= Math.max(this.#growthMs, this.#drawingMs)) return undefined;
    const share = (duration: number) => (elapsed < duration ? elapsed / duration : 1);
    const growth = 1 - (1 - share(this.#growthMs)) ** 3;
    return { ...this.#from, growth, drawing: share(this.#drawingMs) };
  }
}

/** Whether two scenes show the same point of the same search, whatever else differs. */
export function isSameProgress(a: Scene, b: Scene): boolean {
  return (
    a.marks?.entryOf === b.marks?.entryOf &&
    a.marks?.queued === b.marks?.queued &&
    a.marks?.popped === b.marks?.popped &&
    pathIn(a)?.cells === pathIn(b)?.cells
  );
}

function pathIn(scene: Scene): Line | undefined {
  return scene.lines?.find((line) => line.kind === 'path');
}
