import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import '../board/index.ts';
import { sceneAt } from '../board/run-scene.ts';
import type { Scene } from '../board/scene.ts';
import { contains } from '../engine/grid.ts';
import { distanceOf, type Run, wayTo } from '../engine/run.ts';
import type { Cell } from '../engine/types.ts';
import type { Language } from '../listings/listing.ts';
import { captionOf, cellStory } from '../timeline/captions.ts';
import { entryAt, type Moment, momentAt } from '../timeline/moment.ts';
import { CodeView } from './code-view.ts';
import { optionsView, transportView } from './controls-view.ts';
import type { PlayerElement } from './element.ts';
import { legendView } from './legend.ts';
import type { Playback } from './playback.ts';
import { queueView } from './queue-view.ts';
import type { Settings } from './settings.ts';

/** A longer way back from the pointer would take more than a frame to follow. */
const LONGEST_WAY = 2 ** 16;

export interface Pending {
  scene: Scene;
  caption: string;
}

export type Decorate = (scene: Scene, moment: Moment) => Scene;

type Host = PlayerElement &
  ReactiveControllerHost & { pending?: Pending; decorate?: Decorate; isEdited: boolean };

/** Board, caption, queue and code, all drawn from one moment, with the controls between them. */
export class Views {
  readonly board = document.createElement('ringwalk-board');
  readonly #player: Host;
  readonly #playback: Playback;
  readonly #code: CodeView;
  #pointed?: Cell;

  constructor(player: Host, playback: Playback) {
    this.#player = player;
    this.#playback = playback;
    this.#code = new CodeView(() => player.requestUpdate());
    this.board.setAttribute('part', 'board');
    this.board.describe = (_, cell) => this.#storyOf(cell) ?? '';
    this.board.addEventListener('board-point', ({ detail }) => {
      this.#pointed = detail.cell;
      player.requestUpdate();
    });
  }

  render(settings: Settings): TemplateResult {
    const { board } = this;
    const { views, controls, grain, language, labels } = settings;
    const player = this.#player;
    const playback = this.#playback;
    const { pending } = player;
    const { run } = playback;
    const moment = run && momentAt(run, playback.position);
    const story = pending ? undefined : this.#pointed && this.#storyOf(this.#pointed);
    const entry = run && moment && story && this.#pointed && entryAt(run, moment, this.#pointed);
    const pointed = typeof entry === 'number' ? entry : undefined;
    board.labels = labels;
    // A pick serves only to centre a zoomed view.
    board.pickable = board.zoomable;
    board.stepMs = playback.isPlaying ? 1000 / playback.pace : Infinity;
    board.scene = pending?.scene ?? (run && moment && this.#sceneOf(run, moment, grain, pointed));

    const caption = pending?.caption ?? (run && moment && captionOf(run, moment, grain));
    const scrub = (position: number) => {
      playback.pause();
      playback.moveTo(position, 'reader');
    };
    const chooseLanguage = (chosen: Language) => {
      player.language = chosen;
    };
    return html`<div class="layout ${[...views].map((view) => `with-${view}`).join(' ')}">
      <div class="main" ?data-pending=${pending !== undefined}>
        <div class="stage" part="stage">${board} ${legendView(story)}</div>
        ${settings.editable && controls !== 'none' ? resetView(player) : nothing}
        ${run && controls !== 'none' ? transportView(player, run, grain, scrub) : nothing}
        ${views.has('caption') ? captionView(caption ?? '') : nothing}
      </div>
      ${run && moment && views.has('queue') ? queueView(run, moment, pointed) : nothing}
      ${run && moment && views.has('code') ? this.#code.render(run, moment, language, chooseLanguage) : nothing}
      ${run && controls === 'full' ? optionsView(player, settings) : nothing}
    </div>`;
  }

  rendered(root: ParentNode): void {
    this.#code.follow(root);
  }

  #sceneOf(run: Run, moment: Moment, grain: Settings['grain'], pointed?: number): Scene {
    const scene = sceneAt(run, moment.position, grain);
    if (pointed !== undefined && distanceOf(run, pointed) <= LONGEST_WAY) {
      scene.lines?.push({ kind: 'way', cells: wayTo(run, pointed) });
    }
    return this.#player.decorate?.(scene, moment) ?? scene;
  }

  #storyOf(cell: Cell): string | undefined {
    const { run, position } = this.#playback;
    if (!run || !contains(run.grid, cell)) return undefined;
    return cellStory(run, momentAt(run, position), cell);
  }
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
