import { type Packed, pack, unpack } from './packed.ts';
import type { GridSetup } from './setup.ts';

/** The way from one setup to another. `action` is what the user did, to follow "Undo". */
export type UndoStep =
  | { action: string; settings: Omit<GridSetup, 'grid'>; flipped: Int32Array }
  | { action: string; whole: Packed };

const MAX_STEPS = 1000;
/** Sixteen whole grids of the largest size. */
const MAX_BYTES = 2 ** 25;

/** The step back to `setup`, from one that differs from it in the `flipped` cells. */
export function flipStep(
  action: string,
  { grid: _, ...settings }: GridSetup,
  flipped: Int32Array = new Int32Array(),
): UndoStep {
  return { action, settings, flipped };
}

/** The step back to `setup`, from any other. */
export function wholeStep(action: string, setup: GridSetup): UndoStep {
  return { action, whole: pack(setup) };
}

/** Flips happen in place. Gives the setup that results, and the step that leads back. */
export function takeStep(setup: GridSetup, step: UndoStep): [GridSetup, UndoStep] {
  if ('whole' in step) return [unpack(step.whole), wholeStep(step.action, setup)];
  const { grid } = setup;
  for (const index of step.flipped) grid.cells[index] ^= 1;
  return [{ ...step.settings, grid }, flipStep(step.action, setup, step.flipped)];
}

/** Forgets the oldest steps that pass the limits. */
export function trim(steps: UndoStep[]): void {
  let bytes = steps.reduce((sum, step) => sum + bytesOf(step), 0);
  while (steps.length > MAX_STEPS || (bytes > MAX_BYTES && steps.length > 1)) {
    bytes -= bytesOf(steps[0]);
    steps.shift();
  }
}

function bytesOf(step: UndoStep): number {
  return ('whole' in step ? step.whole.walls : step.flipped).byteLength;
}
