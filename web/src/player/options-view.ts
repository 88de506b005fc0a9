import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { segmented } from '../common/elements.ts';
import type { Grain } from '../timeline/grains.ts';
import type { Timeline } from '../timeline/timeline.ts';
import type { PlayerElement } from './element.ts';
import { type Settings, VIEW_NAMES, type ViewName } from './settings.ts';

const PENCIL_SPEED = 0.125;
const SPEEDS = [PENCIL_SPEED, 0.25, 0.5, 1, 2, 4, 16];

/** Grain, speed, and which views show. */
export function optionsView(
  player: PlayerElement,
  settings: Settings,
  { grains, listing }: Timeline,
): TemplateResult {
  const labels = Object.entries(grains).map(([name, { label }]) => [name, label]);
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
  return html`<div class="options row" part="options">
    ${segmented('Step by', Object.fromEntries(labels), grain, chooseGrain)}
    <select aria-label="Speed" title="Speed" @change=${chooseSpeed}>
      ${speeds.map(
        (each) =>
          html`<option value=${each} .selected=${live(each === speed)}>
            ${each === PENCIL_SPEED ? 'Pencil' : `${each}×`}
          </option>`,
      )}
    </select>
    <div class="views" role="group" aria-label="Show">
      ${(Object.keys(VIEW_NAMES) as ViewName[]).filter((name) => listing || name !== 'code').map(viewButton)}
    </div>
  </div>`;
}
