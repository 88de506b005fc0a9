import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { StrokeDetail } from '../../board/events.ts';
import { parseGrid } from '../../engine/parsing.ts';
import type { Engine } from '../../engine/wasm.ts';
import '../../player/index.ts';
import { WallEditor } from '../../player/wall-editor.ts';
import { Figure } from '../figures/figure.ts';
import { raceOf } from './race.ts';
import { type RaceGrid, raceHistory } from './race-history.ts';
import { type GridWithEnds, RACE_GRIDS, runnersOn } from './timelines.ts';

const MOST_GRIDS_KEPT = 200;

/** The searches on one grid, which the reader can draw on. A cue names one of RACE_GRIDS. */
export class RaceFigure extends Figure {
  /** Latest last. */
  @state() private grids: RaceGrid[] = raceHistory.read()?.grids ?? [{ preset: 'open' }];
  /** The grid while a stroke is changing it. */
  @state() private drawing?: RaceGrid;
  readonly #player = document.createElement('ringwalk-player');
  readonly #editor = new WallEditor();

  constructor(engine: Engine) {
    super(engine);
    const look = { views: 'caption', controls: 'basic', grain: 'cell', labels: false, speed: 8 };
    Object.assign(this.#player, look, { position: 'end' });
    this.#player.board.drawable = true;
    this.#player.board.addEventListener('board-stroke', ({ detail }) => this.#draw(detail));
  }

  override perform(cue: string): void {
    const { preset, walls } = this.#shown;
    if (walls || preset !== cue) this.#keep([...this.grids, { preset: cue as RaceGrid['preset'] }]);
  }

  protected override render(): TemplateResult {
    const { preset, walls } = this.#shown;
    this.#player.timeline = raceOf(runnersOn(this.engine, this.#cells));
    this.dispatchEvent(new CustomEvent('figure-cue', { detail: walls ? undefined : preset }));
    const canUndo = this.grids.length > 1;
    return html`${this.#player}
      <div class="controls">
        <span class="tip">Pick a cell, or drag, to change walls.</span>
        <button type="button" class="button small" data-repeats aria-disabled=${!canUndo}
          @click=${() => canUndo && this.#keep(this.grids.slice(0, -1))}>Undo</button>
      </div>`;
  }

  get #shown(): RaceGrid {
    return this.drawing ?? this.grids[this.grids.length - 1];
  }

  get #cells(): GridWithEnds {
    const { preset, walls } = this.#shown;
    const grid = parseGrid(this.engine, RACE_GRIDS[preset]);
    return walls ? { ...grid, cells: Uint8Array.from(walls, Number) } : grid;
  }

  #draw(stroke: StrokeDetail): void {
    const edited = this.#editor.apply(this.#cells, stroke);
    if (edited) this.drawing = { preset: this.#shown.preset, walls: edited.cells.join('') };
    if (stroke.phase === 'end' && this.drawing) this.#keep([...this.grids, this.drawing]);
    if (stroke.phase === 'end' || stroke.phase === 'cancel') this.drawing = undefined;
  }

  #keep(grids: RaceGrid[]): void {
    this.grids = grids.slice(-MOST_GRIDS_KEPT);
    raceHistory.write({ grids: this.grids });
  }
}
