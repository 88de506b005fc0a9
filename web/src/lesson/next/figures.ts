import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { StrokeDetail } from '../../board/events.ts';
import { define } from '../../common/elements.ts';
import { parseGrid } from '../../engine/parsing.ts';
import type { Engine } from '../../engine/wasm.ts';
import type { PlayerOptions } from '../../player/element.ts';
import '../../player/index.ts';
import { WallEditor } from '../../player/wall-editor.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import { Figure } from '../figures/figure.ts';
import { raceOf } from './race.ts';
import {
  type GridWithEnds,
  type NextFigureName,
  RACE_GRIDS,
  runnersOn,
  timelinesOf,
} from './timelines.ts';

type Look = Partial<PlayerOptions> & { position: string };

const SIDE_BY_SIDE: Look = { views: 'caption', controls: 'basic', grain: 'cell', position: 'end' };

/** Each figure opens where its text points. */
const LOOKS: Record<NextFigureName, Look> = {
  levels: { position: 'ring:3' },
  path: { position: 'ring:5' },
  'both-ends': { position: 'ring:5' },
  'a-star': { grain: 'cell', position: 'cell:4' },
  manhattan: SIDE_BY_SIDE,
  'mark-on-push': SIDE_BY_SIDE,
  race: { ...SIDE_BY_SIDE, labels: false, speed: 8 },
};

/** A player with one timeline. */
class TimelineFigure extends Figure {
  protected readonly player = document.createElement('ringwalk-player');

  constructor(engine: Engine, timeline: Timeline, look: Look) {
    super(engine);
    Object.assign(this.player, { timeline, ...look });
  }

  override perform(cue: string): void {
    this.player.seek(cue);
  }

  protected override render(): TemplateResult {
    return html`${this.player}`;
  }
}

/** The searches on one grid, which the reader can draw on. A cue names one of RACE_GRIDS. */
class RaceFigure extends TimelineFigure {
  /** The grids that were on show before this one, latest last. */
  @state() private earlier: GridWithEnds[] = [];
  #grid: GridWithEnds = parseGrid(this.engine, RACE_GRIDS.open);
  #beforeStroke = this.#grid;
  readonly #editor = new WallEditor();

  constructor(engine: Engine, timeline: Timeline, look: Look) {
    super(engine, timeline, look);
    this.player.board.drawable = true;
    this.player.board.addEventListener('board-stroke', ({ detail }) => this.#draw(detail));
  }

  override perform(cue: string): void {
    this.earlier = [...this.earlier, this.#grid];
    this.#show(parseGrid(this.engine, RACE_GRIDS[cue as keyof typeof RACE_GRIDS]));
  }

  protected override render(): TemplateResult {
    return html`${this.player}
      <div class="controls">
        <span class="tip">Pick a cell, or drag, to change walls.</span>
        <button type="button" class="button small" data-repeats
          aria-disabled=${this.earlier.length === 0} @click=${this.#undo}>Undo</button>
      </div>`;
  }

  #draw(stroke: StrokeDetail): void {
    if (stroke.phase === 'start') this.#beforeStroke = this.#grid;
    const edited = this.#editor.apply(this.#grid, stroke);
    if (edited) this.#show({ ...this.#grid, ...edited });
    if (stroke.phase === 'end') this.earlier = [...this.earlier, this.#beforeStroke];
  }

  #undo(): void {
    const grid = this.earlier.at(-1);
    this.earlier = this.earlier.slice(0, -1);
    if (grid) this.#show(grid);
  }

  #show(grid: GridWithEnds): void {
    this.#grid = grid;
    this.player.timeline = raceOf(runnersOn(this.engine, grid));
    // No step in the text describes this grid, unless the loader now marks one.
    this.dispatchEvent(new CustomEvent('figure-cue'));
  }
}

define('next-timeline', TimelineFigure);
define('next-race', RaceFigure);

export function createFigure(name: NextFigureName, engine: Engine): Figure {
  const Kind = name === 'race' ? RaceFigure : TimelineFigure;
  return new Kind(engine, timelinesOf(engine)[name], LOOKS[name]);
}
