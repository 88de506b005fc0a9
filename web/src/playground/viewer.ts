import type { StrokeDetail } from '../board/events.ts';
import { centreOf } from '../board/view.ts';
import { sameCell, sizeText } from '../engine/grid.ts';
import type { Cell } from '../engine/types.ts';
import type { Scene } from '../timeline/scene.ts';
import { stillTimeline, type Timeline } from '../timeline/timeline.ts';
import '../player/index.ts';
import type { Tool } from './model/editor.ts';
import { ENDS, type GridSetup } from './model/setup.ts';
import type { PageState } from './page-state.ts';
import { type Solution, timelineOf } from './work/solution.ts';

/** Keeps the player in step with the page's state, and turns strokes on its board into edits. */
export class Viewer {
  readonly player = document.createElement('ringwalk-player');
  tool: Tool | 'pan' = 'walls';
  readonly #page: PageState;
  #setup?: GridSetup;
  /** A position to show once this setup is solved. */
  #pendingPosition?: { setup: GridSetup; position: number };

  constructor(page: PageState) {
    this.#page = page;
    const { player } = this;
    player.views = 'caption';
    player.position = 'end';
    player.board.zoomable = true;
    player.board.addEventListener('board-stroke', ({ detail }) => this.#stroke(detail));
    player.board.addEventListener('board-pick', ({ detail }) => this.#centreOn(detail.cell));
    player.board.addEventListener('board-view', page.update);
    player.board.addEventListener('board-point', ({ detail }) => this.#pointAt(detail.cell));
  }

  /** The timeline on show, if it is that of the present setup. */
  get timeline(): Timeline | undefined {
    const { answer } = this.#page.solver;
    return answer.state === 'solved' ? timelineOf(answer.solution) : undefined;
  }

  /** Undefined at the end of the run, and while there is none. */
  get position(): number | undefined {
    const { position, lastPosition } = this.player;
    return this.timeline && position < lastPosition ? position : undefined;
  }

  openAt(position: number | undefined): void {
    this.#pendingPosition =
      position === undefined ? undefined : { setup: this.#page.setup, position };
  }

  sync(): void {
    const { player } = this;
    const { setup, solver } = this.#page;
    const { answer } = solver;
    const isNewSetup = setup !== this.#setup;
    this.#setup = setup;
    player.board.drawable = this.tool !== 'pan';
    if (isNewSetup) player.board.invalidate();

    if (answer.state === 'solved') {
      // The run holds an equal grid, but passing this one lets the board reuse its cache.
      this.#show(answer.solution, { grid: setup.grid });
      if (this.#pendingPosition?.setup === setup) player.seek(this.#pendingPosition.position);
      this.#pendingPosition = undefined;
      return;
    }
    const { grid, start, goal } = setup;
    if (answer.state === 'solving' && answer.before) {
      this.#show(answer.before, { grid, start, goal });
      return;
    }
    const path = answer.state === 'solving' ? answer.path : undefined;
    player.decorate = undefined;
    player.timeline = stillTimeline(
      { grid, start, goal, handles: true, lines: path && [{ kind: 'path', cells: path }] },
      answer.state === 'stopped' ? answer.reason : `Searching ${sizeText(grid)} cells…`,
    );
  }

  /** `newer` is what has changed since the solution was found. */
  #show(solution: Solution, newer: Partial<Scene>): void {
    const { player } = this;
    const marks = solution.onPaths?.marks;
    player.timeline = timelineOf(solution);
    player.decorate = (scene, isLast) => ({
      ...scene,
      ...newer,
      handles: true,
      // While drawing, the dotted way to the pointed cell would hide the new walls.
      lines: scene.lines?.filter(({ kind }) => kind !== 'way' || !this.#page.editor.isStroking),
      overlay: isLast ? marks : undefined,
    });
  }

  #stroke({ phase, cells }: StrokeDetail): void {
    const { editor } = this.#page;
    if (phase === 'start' && this.tool !== 'pan') editor.beginStroke(this.tool, cells[0]);
    else if (phase === 'move') editor.extendStroke(cells);
    else if (phase === 'cancel') editor.cancelStroke();
    else editor.endStroke();
  }

  #pointAt(cell: Cell | undefined): void {
    const isOnEnd = ENDS.some((end) => sameCell(this.#page.setup[end], cell));
    this.player.board.style.setProperty('--board-cursor', isOnEnd ? 'grab' : null);
  }

  /** Centres the view on a cell, so that panning is possible without dragging. */
  #centreOn(cell: Cell): void {
    const { board } = this.player;
    const view = board.layout()?.view;
    if (!view) return;
    const [x, y] = centreOf(view, cell);
    board.panBy([view.width / 2 - x, view.height / 2 - y]);
  }
}
