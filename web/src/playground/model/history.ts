import { type PackedSetup, pack, unpack } from './packed.ts';
import type { GridSetup } from './setup.ts';

/** How to get from one setup to another. `action` completes a label, as in "Undo drawing". */
export type UndoStep =
  | { action: string; settings: Omit<GridSetup, 'grid'>; flipped: Int32Array }
  | { action: string; whole: PackedSetup };

const MAX_STEPS = 1000;
/** This is enough for sixteen whole grids of the largest size. */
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

/** Applies a step, flipping cells in place. Returns the new setup and the step that reverses it. */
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
