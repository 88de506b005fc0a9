import type { Drafts } from '../common/storage/drafts.ts';
import { messageOf } from '../engine/errors.ts';
import { isWall } from '../engine/grid.ts';
import type { Query } from '../engine/query.ts';
import type { Recipe } from '../engine/recipe.ts';
import type { Engine } from '../engine/wasm.ts';
import { Editor } from './model/editor.ts';
import { openingProblem } from './model/opening.ts';
import { pack, unpack } from './model/packed.ts';
import { ENDS, type End, type Problem, problemFrom } from './model/problem.ts';
import { Autosave } from './storage/autosave.ts';
import type { GridRecord } from './storage/record.ts';
import { Activity } from './work/activity.ts';
import { Solver } from './work/solver.ts';

/** A message above the board. */
export interface Notice {
  text: string;
  details?: string[];
  isError?: boolean;
  /** Adds an offer of open cells for as long as an end lies on a wall. */
  offersEnds?: boolean;
  actions?: { label: string; act: () => unknown }[];
}

/** What the parts of the page share: the problem, its answer, its draft and the work under way. */
export class Session {
  readonly engine: Engine;
  readonly drafts: Drafts<GridRecord>;
  readonly editor: Editor;
  readonly solver: Solver;
  /** Work that ends in a change of the problem. Any other change cancels it. */
  readonly loading: Activity;
  readonly exporting: Activity;
  /** Asks for the page to be drawn again. */
  readonly update: () => void;
  notice?: Notice;
  allPaths = false;
  /** Called for each change of the problem, before it is saved. */
  onEdit?: () => void;
  readonly #autosave: Autosave;
  #isQuiet = false;

  /** `restored` is the draft to go on with. */
  constructor(
    engine: Engine,
    drafts: Drafts<GridRecord>,
    restored: GridRecord | undefined,
    update: () => void,
  ) {
    const problem = restored
      ? unpack(restored)
      : openingProblem(matchMedia('(max-width: 40rem)').matches);
    this.engine = engine;
    this.drafts = drafts;
    this.#autosave = new Autosave(drafts, problem, restored !== undefined && !restored.untouched);
    this.update = update;
    this.editor = new Editor(problem, () => this.#changed());
    this.solver = new Solver(engine, update);
    this.loading = new Activity(update);
    this.exporting = new Activity(update);
  }

  get problem(): Problem {
    return this.editor.problem;
  }

  get blockedEnds(): End[] {
    return ENDS.filter((end) => isWall(this.problem.grid, this.problem[end]));
  }

  tell(notice: Notice | undefined): void {
    this.notice = notice;
    this.update();
  }

  solve(): void {
    const { problem, allPaths, editor } = this;
    this.solver.ask({ problem, allPaths, isStroking: editor.isStroking });
  }

  /** Puts another grid in place, as one step of undo. The grid before it becomes earlier work. */
  replace(action: string, problem: Problem, notice?: Notice): void {
    this.notice = notice;
    this.editor.replace(action, problem);
  }

  /** Shows a grid that is kept elsewhere. The draft stays as it is, and an edit begins another. */
  visit(action: string, problem: Problem, notice?: Notice): void {
    this.editor.endStroke();
    this.#isQuiet = true;
    try {
      this.replace(action, problem, notice);
    } finally {
      this.#isQuiet = false;
    }
  }

  undo(): void {
    this.tell(undefined);
    this.editor.undo();
  }

  redo(): void {
    this.tell(undefined);
    this.editor.redo();
  }

  /** Undefined if it was cancelled. */
  async generate(recipe: Recipe, query?: Query): Promise<Problem | undefined> {
    const grid = await this.loading.run('Generating', (tasks) => tasks.generate(recipe));
    return grid && { ...problemFrom(grid, this.problem.rules), ...query, recipe };
  }

  async moveToOpenCells(): Promise<void> {
    try {
      const found = await this.loading.run('Finding open cells', async (tasks) => ({
        ends: await tasks.openEnds(pack(this.problem)),
      }));
      if (found?.ends) this.editor.ask('moving the ends', found.ends);
      else if (found) this.tell({ text: 'Every cell is a wall. Erase some, or invert the grid.' });
    } catch (error) {
      this.tell({ text: messageOf(error), isError: true });
    }
  }

  #changed(): void {
    this.loading.cancel();
    this.solve();
    if (this.editor.isStroking) return;
    if (this.#isQuiet) {
      this.#autosave.skip(this.problem);
      return;
    }
    this.onEdit?.();
    void this.#autosave.save(this.problem);
  }
}
