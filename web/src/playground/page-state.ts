import type { Drafts } from '../common/storage/drafts.ts';
import { messageOf } from '../engine/errors.ts';
import { isWall } from '../engine/grid.ts';
import type { Query } from '../engine/query.ts';
import type { Recipe } from '../engine/recipe.ts';
import type { Engine } from '../engine/wasm.ts';
import type { SearchName } from '../searches/index.ts';
import { GridEditor } from './model/editor.ts';
import { openingSetup } from './model/opening.ts';
import { pack, unpack } from './model/packed.ts';
import { ENDS, type End, type GridSetup, setupFrom } from './model/setup.ts';
import { Autosave } from './storage/autosave.ts';
import type { GridRecord } from './storage/record.ts';
import { storedSearch } from './storage/stores.ts';
import { JobRunner } from './work/job-runner.ts';
import type { SolveOptions } from './work/solution.ts';
import { Solver } from './work/solver.ts';

const COUNTING = 'Counting pops';

/** A message above the board. */
export interface Notice {
  text: string;
  details?: string[];
  isError?: boolean;
  /** Adds the "Move to open cells" button for as long as the start or goal is a wall. */
  offersEnds?: boolean;
  actions?: { label: string; act: () => unknown }[];
}

/** What the parts of the page share: the setup, its answer, its draft and the work under way. */
export class PageState {
  readonly engine: Engine;
  readonly editor: GridEditor;
  readonly solver: Solver;
  /** Runs jobs that make or study a setup. Any change of the setup cancels the running job. */
  readonly loading: JobRunner;
  readonly exporting: JobRunner;
  /** Asks for the page to be drawn again. */
  readonly update: () => void;
  notice?: Notice;
  allPaths = false;
  /** Called for each change of the setup, before it is saved. */
  onEdit?: () => void;
  readonly #autosave: Autosave;
  #search = storedSearch.read() ?? 'bfs';

  /** `restored` is the draft to continue, if there is one. */
  constructor(
    engine: Engine,
    drafts: Drafts<GridRecord>,
    restored: GridRecord | undefined,
    update: () => void,
  ) {
    const setup = restored
      ? unpack(restored)
      : openingSetup(matchMedia('(max-width: 40rem)').matches);
    this.engine = engine;
    this.#autosave = new Autosave(drafts, setup, restored !== undefined && !restored.untouched);
    this.update = update;
    this.editor = new GridEditor(setup, () => this.#changed());
    this.solver = new Solver(engine, update);
    this.loading = new JobRunner(update);
    this.exporting = new JobRunner(update);
  }

  get setup(): GridSetup {
    return this.editor.setup;
  }

  get search(): SearchName {
    return this.#search;
  }

  set search(name: SearchName) {
    this.#search = name;
    storedSearch.write(name);
  }

  get solveOptions(): SolveOptions {
    return { search: this.search, allPaths: this.allPaths };
  }

  get blockedEnds(): End[] {
    return ENDS.filter((end) => isWall(this.setup.grid, this.setup[end]));
  }

  get isSummarising(): boolean {
    return this.loading.progress?.label === COUNTING;
  }

  showNotice(notice: Notice | undefined): void {
    this.notice = notice;
    this.update();
  }

  solve(): void {
    const { setup, solveOptions: options, editor } = this;
    this.solver.request({ setup, options, isStroking: editor.isStroking });
  }

  /** Puts another grid in place, as one step of undo. The grid before it becomes earlier work. */
  replace(action: string, setup: GridSetup, notice?: Notice): void {
    this.notice = notice;
    this.editor.replace(action, setup);
  }

  /** Shows a grid, such as a link's, without touching the draft. Editing it begins a new draft. */
  showWithoutSaving(action: string, setup: GridSetup, notice?: Notice): void {
    this.editor.endStroke();
    this.#autosave.shown = setup;
    this.replace(action, setup, notice);
  }

  undo(): void {
    this.showNotice(undefined);
    this.editor.undo();
  }

  redo(): void {
    this.showNotice(undefined);
    this.editor.redo();
  }

  /** Generates a grid in the worker. Resolves to undefined if that is cancelled. */
  async generate(recipe: Recipe, query?: Query): Promise<GridSetup | undefined> {
    const grid = await this.loading.run('Generating', (tasks) => tasks.generate(recipe));
    return grid && { ...setupFrom(grid, this.setup.rules), ...query, recipe };
  }

  async moveToOpenCells(): Promise<void> {
    try {
      const found = await this.loading.run('Finding open cells', async (tasks) => ({
        ends: await tasks.openEnds(pack(this.setup)),
      }));
      if (found?.ends) this.editor.setQuery('moving the ends', found.ends);
      else if (found)
        this.showNotice({ text: 'Every cell is a wall. Erase some, or invert the grid.' });
    } catch (error) {
      this.showNotice({ text: messageOf(error), isError: true });
    }
  }

  /** Works out the summary of a grid that is too large to get one unasked. */
  async summarise(): Promise<void> {
    try {
      const summary = await this.loading.run(COUNTING, (tasks) =>
        tasks.summarise(pack(this.setup)),
      );
      this.solver.summary ??= summary;
      this.update();
    } catch (error) {
      this.showNotice({ text: messageOf(error), isError: true });
    }
  }

  #changed(): void {
    this.loading.cancel();
    this.solve();
    if (this.editor.isStroking || this.setup === this.#autosave.shown) return;
    this.onEdit?.();
    void this.#autosave.save(this.setup);
  }
}
