import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import '../board/index.ts';
import type { StrokeDetail } from '../board/events.ts';
import { contains } from '../engine/grid.ts';
import type { Cell } from '../engine/types.ts';
import type { ListingLanguage } from '../listings/listing.ts';
import { playbackControls } from '../playback/controls.ts';
import type { Playback } from '../playback/playback.ts';
import type { Scene } from '../timeline/scene.ts';
import type { CellInfo, Frame, Panel, Timeline } from '../timeline/timeline.ts';
import { CodeView } from './code-view.ts';
import type { PlayerElement } from './element.ts';
import { FrontierView } from './frontier-view.ts';
import { legendView } from './legend.ts';
import { optionsView } from './options-view.ts';
import type { Settings } from './settings.ts';

export type Decorate = (scene: Scene, isLast: boolean) => Scene;

type Host = PlayerElement & ReactiveControllerHost & { decorate?: Decorate; isEdited: boolean };

/** Boards, caption, frontier and code, all drawn from one frame, with the controls between them. */
export class Views {
  readonly board = document.createElement('ringwalk-board');
  readonly #player: Host;
  readonly #playback: Playback;
  readonly #code = new CodeView();
  readonly #frontiers = new FrontierView();
  #frame?: Frame;
  #pointed?: Cell;

  constructor(player: Host, playback: Playback) {
    this.#player = player;
    this.#playback = playback;
    this.board.setAttribute('part', 'board');
    const describe = this.board.describe;
    this.board.describe = (scene, cell) => this.#infoOf(cell)?.text ?? describe(scene, cell);
    this.board.addEventListener('board-point', ({ detail }) => {
      this.#pointed = detail.cell;
      player.requestUpdate();
    });
  }

  render(timeline: Timeline, settings: Settings): TemplateResult {
    const { views, controls, grain, language } = settings;
    const player = this.#player;
    const frame = timeline.frameAt(this.#playback.position, grain);
    this.#frame = frame;
    const info = this.#pointed && this.#infoOf(this.#pointed);
    const frontiers = views.has('queue') && frame.frontiers?.();
    const listing = views.has('code') && timeline.listing?.(language);
    const chooseLanguage = (chosen: ListingLanguage) => {
      player.language = chosen;
    };
    return html`<div class="layout stack ${[...views].map((view) => `with-${view}`).join(' ')}">
      <div class="main" ?data-still=${timeline.lastPosition === 0}>
        <div class="stage stack" part="stage">${this.#boards(frame, timeline, settings, info)}</div>
        ${settings.editable && controls !== 'none' ? resetView(player) : nothing}
        ${controls !== 'none' ? playbackControls(this.#playback) : nothing}
        ${views.has('caption') ? captionView(frame.caption) : nothing}
      </div>
      ${frontiers ? this.#frontiers.render(frontiers, frame.boards[0].scene.grid, info?.key) : nothing}
      ${listing ? this.#code.render(listing, frame, language, chooseLanguage) : nothing}
      ${controls === 'full' ? optionsView(player, settings, timeline) : nothing}
    </div>`;
  }

  rendered(root: ParentNode): void {
    this.#code.follow(root);
  }

  #boards(
    { boards }: Frame,
    { legend }: Timeline,
    { labels }: Settings,
    info?: CellInfo,
  ): TemplateResult {
    const { board } = this;
    const [first, ...others] = boards;
    const { isPlaying, pace, position, track } = this.#playback;
    const { way } = info ?? {};
    const scene: Scene = way
      ? { ...first.scene, lines: [...(first.scene.lines ?? []), { kind: 'way', cells: way }] }
      : first.scene;
    board.labels = labels;
    board.label = first.title ?? 'Grid';
    // Picks are used only to centre a zoomed view.
    board.pickable = board.zoomable;
    board.stepMs = isPlaying ? 1000 / pace : Infinity;
    board.scene = this.#player.decorate?.(scene, position === track.lastPosition) ?? scene;
    if (others.length === 0) return html`${board} ${legendView(info?.text, legend)}`;

    // All the boards show the same grid, so a stroke on any of them is passed to the first.
    const passOn = ({ detail }: CustomEvent<StrokeDetail>) => board.emit('board-stroke', detail);
    const boardOf = ({ scene, title }: Panel) =>
      html`<ringwalk-board part="board" .label=${title} .scene=${scene} .labels=${labels}
        .stepMs=${board.stepMs} .still=${!board.drawable} .drawable=${board.drawable}
        @board-stroke=${passOn}></ringwalk-board>`;
    return html`<div class="panels">
      ${panelView(first, board)} ${others.map((panel) => panelView(panel, boardOf(panel)))}
    </div>${legend && legendView(info?.text, legend)}`;
  }

  #infoOf(cell: Cell): CellInfo | undefined {
    const frame = this.#frame;
    return frame && contains(frame.boards[0].scene.grid, cell) ? frame.describe?.(cell) : undefined;
  }
}

function panelView({ title, note, tone }: Panel, board: unknown): TemplateResult {
  return html`<div class="panel stack"><p>${title} <b class=${tone ?? ''}>${note}</b></p>${board}</div>`;
}

function resetView(player: Host): TemplateResult {
  return html`<button type="button" class="button small reset" part="button reset"
    aria-disabled=${!player.isEdited} @click=${() => player.reset()}>Reset the walls</button>`;
}

/** A line never breaks inside a cell's coordinates, or after the sign of -1. */
function captionView(caption: string): TemplateResult {
  const parts = caption
    .split(/(\(-?\d+, -?\d+\)|-1)/)
    .map((part, at) => (at % 2 === 0 ? part : html`<span class="whole">${part}</span>`));
  return html`<p class="caption" part="caption"><span>${parts}</span></p>`;
}
