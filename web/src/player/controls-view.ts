import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon, segmented } from '../common/elements.ts';
import { grouped } from '../common/format.ts';
import type { Run } from '../engine/run.ts';
import { type Grain, lastStop, positionOfStop, stopAt } from '../timeline/grains.ts';
import type { PlayerElement } from './element.ts';
import { type Settings, VIEW_NAMES, type ViewName } from './settings.ts';

const ICONS = {
  play: 'M8 5.5v13l10-6.5z',
  pause: 'M7.5 6h2v12h-2zM14.5 6h2v12h-2z',
  back: 'M14.5 6l-6 6 6 6',
  forward: 'M9.5 6l6 6-6 6',
  restart: 'M4.5 13a7.6 7.6 0 1 0 1.5-5.5M5 3.5v4.5h4.5',
};
const GRAIN_NAMES = { ring: 'Ring', cell: 'Cell', line: 'Line' };
const PENCIL_SPEED = 0.125;
const SPEEDS = [PENCIL_SPEED, 0.25, 0.5, 1, 2, 4, 16];

/** Play, step, scrub and restart. `scrub` moves to a position at the reader's wish. */
export function transportView(
  player: PlayerElement,
  run: Run,
  grain: Grain,
  scrub: (position: number) => void,
): TemplateResult {
  const { position, playing, lastPosition } = player;
  const [stop, last] = [stopAt(run, grain, position), lastStop(run, grain)];
  const button = (label: string, path: string, isSpent: boolean, act: () => void) =>
    html`<button
      type="button"
      class="button quiet round"
      part="button"
      data-repeats
      aria-label=${label}
      title=${label}
      aria-disabled=${isSpent}
      @click=${act}
    >
      ${icon(path)}
    </button>`;
  const toggle = () => (playing ? player.pause() : player.play());

  const pressed = (event: KeyboardEvent) => {
    const isOnSlider = event.target instanceof HTMLInputElement;
    const actions: Record<string, false | (() => void)> = {
      ArrowLeft: () => player.step(-1),
      ArrowRight: () => player.step(1),
      Home: () => scrub(0),
      End: () => scrub(lastPosition),
      ' ': isOnSlider && toggle,
    };
    const action = !event.altKey && !event.ctrlKey && !event.metaKey && actions[event.key];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };

  return html`<div class="transport" part="controls" @keydown=${pressed}>
    <button type="button" class="button primary play" part="button play" @click=${toggle}>
      ${icon(playing ? ICONS.pause : ICONS.play, 'solid')}${playing ? 'Pause' : 'Play'}
    </button>
    ${button('Step back', ICONS.back, position === 0, () => player.step(-1))}
    ${button('Step forward', ICONS.forward, position === lastPosition, () => player.step(1))}
    <input
      type="range"
      part="timeline"
      aria-label="Timeline"
      aria-valuetext=${stopText(grain, stop, last)}
      .max=${String(last)}
      .value=${live(String(stop))}
      .style=${`--filled:${(100 * stop) / last}%`}
      @input=${({ target }: Event) =>
        scrub(positionOfStop(run, grain, (target as HTMLInputElement).valueAsNumber))}
    />
    ${button('Restart', ICONS.restart, position === 0, () => player.restart())}
  </div>`;
}

/** Grain, speed, and which views show. */
export function optionsView(player: PlayerElement, settings: Settings): TemplateResult {
  const { grain, speed, views } = settings;
  const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
  const viewButton = (name: ViewName) => {
    const toggle = () => {
      const others = [...views].filter((view) => view !== name);
      player.views = (views.has(name) ? others : [...others, name]).join(' ');
    };
    return html`<button type="button" aria-pressed=${views.has(name)} @click=${toggle}>
      ${VIEW_NAMES[name]}
    </button>`;
  };
  const chooseGrain = (chosen: Grain) => {
    player.grain = chosen;
  };
  const chooseSpeed = ({ target }: Event) => {
    player.speed = Number((target as HTMLSelectElement).value);
  };
  return html`<div class="options" part="options">
    ${segmented('Step by', GRAIN_NAMES, grain, chooseGrain)}
    <select aria-label="Speed" title="Speed" @change=${chooseSpeed}>
      ${speeds.map(
        (each) =>
          html`<option value=${each} .selected=${live(each === speed)}>
            ${each === PENCIL_SPEED ? 'Pencil' : `${each}×`}
          </option>`,
      )}
    </select>
    <div class="views" role="group" aria-label="Show">
      ${(Object.keys(VIEW_NAMES) as ViewName[]).map(viewButton)}
    </div>
  </div>`;
}

function stopText(grain: Grain, stop: number, last: number): string {
  if (stop === 0) return 'Start';
  if (stop === last) return 'End';
  return `${GRAIN_NAMES[grain]} ${grouped(stop)} of ${grouped(last - 1)}`;
}
