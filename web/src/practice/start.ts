import type { Run } from '../engine/run.ts';
import type { Exercise, PracticeTask } from './exercise.ts';
import { NextPop } from './next-pop.ts';
import { NextRing } from './next-ring.ts';
import { Prediction } from './prediction.ts';

/** If a run has nothing to pick, as when the start is a wall, the task is to give its answer. */
export function startExercise(run: Run, task: PracticeTask): Exercise {
  const exercise =
    task === 'answer' ? undefined : task === 'pop' ? new NextPop(run) : new NextRing(run);
  return exercise?.solved === false ? exercise : new Prediction(run);
}
