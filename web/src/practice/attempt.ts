import type { Run } from '../engine/run.ts';
import type { Scene } from '../timeline/scene.ts';
import type { Action, Exercise, PracticeTask, Reply } from './exercise.ts';
import { sceneBuilder } from './scene-builder.ts';
import { startExercise } from './start.ts';

/** A reader's work on one grid. Replaying the actions restores it, so only those need storing. */
export class Attempt {
  readonly actions: Action[] = [];
  exercise: Exercise;
  sceneOf: (reply?: Reply) => Scene;
  reply?: Reply;
  /** True until a wrong pick or a hint. A retry does not reset it, as the reader has had help. */
  isPerfect = true;
  readonly #task: PracticeTask;

  constructor(run: Run, task: PracticeTask, earlier: Action[] = []) {
    this.#task = task;
    this.exercise = startExercise(run, task);
    this.sceneOf = sceneBuilder(this.exercise);
    for (const action of earlier) this.act(action);
  }

  /** Returns false if the action had no effect, because the exercise is already solved. */
  act(action: Action): boolean {
    const { exercise } = this;
    if (action === 'retry') {
      this.exercise = startExercise(exercise.run, this.#task);
      this.sceneOf = sceneBuilder(this.exercise);
      this.reply = undefined;
    } else {
      if (exercise.solved) return false;
      this.reply = action === 'hint' ? exercise.hint() : exercise.try(action);
      this.isPerfect &&= this.reply.tone === 'right';
    }
    this.actions.push(action);
    return true;
  }
}
