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

/** Gives the progress of an animation so far, or undefined once it is over. */
export type Transition = () => Motion | undefined;

/**
 * Starts the animation between two scenes. Only a search that moves forward is animated. `stepMs`
 * is the time until the next change, which the growth must not outlast.
 */
export function transitionBetween(from: Scene, to: Scene, stepMs: number): Transition | undefined {
  const [before, after] = [from.marks, to.marks];
  if (!before || before.entryOf !== after?.entryOf || after.popped < before.popped) return;
  const { queued: queuedBefore, popped: poppedBefore } = before;
  const grows = after.queued > queuedBefore || after.popped > poppedBefore;
  const newCells = pathIn(from) ? 0 : (pathIn(to)?.cells.length ?? 0);
  const growthMs = grows && stepMs > 50 ? Math.min(GROWTH_MS, stepMs * 0.85) : 0;
  const drawingMs = Math.min(newCells * DRAWING_MS_PER_CELL, LONGEST_DRAWING_MS);
  const began = performance.now();
  return () => {
    const elapsed = performance.now() - began;
    if (elapsed >= Math.max(growthMs, drawingMs)) return undefined;
    const share = (duration: number) => (elapsed < duration ? elapsed / duration : 1);
    const growth = 1 - (1 - share(growthMs)) ** 3;
    return { queuedBefore, poppedBefore, growth, drawing: share(drawingMs) };
  };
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
