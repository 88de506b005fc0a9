// Small pieces that several views are made of.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from '../../common/elements.ts';
import { messageOf } from '../../engine/errors.ts';
import type { Size } from '../../engine/grid.ts';
import { ICONS } from './icons.ts';

/** A button with only an icon. When disabled it stays focusable, so that focus is not lost. */
export function iconButton(
  label: string,
  name: keyof typeof ICONS,
  act: () => unknown,
  isDisabled = false,
): TemplateResult {
  return html`<button
    type="button"
    class="button quiet small round"
    aria-label=${label}
    title=${label}
    aria-disabled=${isDisabled}
    @click=${() => isDisabled || act()}
  >
    ${icon(ICONS[name])}
  </button>`;
}

export function checkbox(label: string, isOn: boolean, set: (isOn: boolean) => void) {
  const changed = ({ target }: Event) => set((target as HTMLInputElement).checked);
  return html`<label class="check">
    <input type="checkbox" .checked=${live(isOn)} @change=${changed} />${label}
  </label>`;
}

/** `set` gets the text as it is typed; `wholeNumber` reads it. */
export function numberField(
  label: string,
  text: string,
  set: (text: string) => void,
  placeholder = '',
): TemplateResult {
  return html`<label class="field">
    <span>${label}</span>
    <input
      type="text"
      inputmode="numeric"
      autocomplete="off"
      placeholder=${placeholder}
      .value=${live(text)}
      @input=${({ target }: Event) => set((target as HTMLInputElement).value)}
    />
  </label>`;
}

/** `move` is called while the thumb is dragged, and `settle` when it is released. */
export function slider(
  label: string,
  { value, least, most, unit = '' }: { value: number; least: number; most: number; unit?: string },
  move: (value: number) => void,
  settle: () => unknown,
): TemplateResult {
  return html`<label class="slider">
    <span>${label}</span>
    <input
      type="range"
      min=${least}
      max=${most}
      .value=${live(String(value))}
      .style=${`--filled:${(100 * (value - least)) / (most - least)}%`}
      @input=${({ target }: Event) => move((target as HTMLInputElement).valueAsNumber)}
      @change=${settle}
    />
    <b aria-hidden="true">${value}${unit}</b>
  </label>`;
}

/** A form that calls `submit` instead of navigating. */
export function form(look: string, submit: () => unknown, content: unknown): TemplateResult {
  const submitted = (event: Event) => {
    event.preventDefault();
    submit();
  };
  return html`<form class=${look} @submit=${submitted}>${content}</form>`;
}

export function errorLine(message: string | TemplateResult | undefined) {
  return message ? html`<p class="error" role="alert">${message}</p>` : nothing;
}

/** An error line for a form. It shows what the latest work passed to `attempt` threw, if anything. */
export function formErrors(update: () => void) {
  let message: string | undefined;
  async function attempt<T>(work: () => T | Promise<T>): Promise<T | undefined> {
    message = undefined;
    try {
      return await work();
    } catch (error) {
      message = messageOf(error);
      return undefined;
    } finally {
      update();
    }
  }
  return { attempt, render: () => errorLine(message) };
}

/** Scrolls to an element once it is rendered. On a phone, the board and panels are far apart. */
export function scrollToPart(selector: string): void {
  queueMicrotask(() => document.querySelector(selector)?.scrollIntoView({ block: 'nearest' }));
}

const THUMBNAIL_SIDE = 40;

/** A small picture of a grid. A large grid is sampled. */
export function thumbnail({ rows, cols }: Size, wallAt: (index: number) => number): TemplateResult {
  const step = Math.ceil(Math.max(rows, cols) / THUMBNAIL_SIDE);
  const [width, height] = [Math.ceil(cols / step), Math.ceil(rows / step)];
  let walls = '';
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (wallAt(y * step * cols + x * step)) walls += `M${x} ${y}h1v1h-1z`;
    }
  }
  return html`<svg class="thumbnail" viewBox="0 0 ${width} ${height}" aria-hidden="true">
    <rect width=${width} height=${height}></rect>
    <path d=${walls}></path>
  </svg>`;
}
