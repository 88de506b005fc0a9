// The playback controls of every player, figure and film. theme/controls.css has their styles.

import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from '../common/elements.ts';
import { grouped } from '../common/format.ts';
import { lastStop, positionOfStop, stopAt, stopsOf } from '../timeline/grains.ts';
import type { Playback } from './playback.ts';

const ICONS = {
  play: 'M8 5.5v13l10-6.5z',
  pause: 'M7.5 6h2v12h-2zM14.5 6h2v12h-2z',
  back: 'M14.5 6l-6 6 6 6',
  forward: 'M9.5 6l6 6-6 6',
  restart: 'M4.5 13a7.6 7.6 0 1 0 1.5-5.5M5 3.5v4.5h4.5',
};

/** What a screen reader calls the slider and its value. */
export interface SliderText {
  label: string;
  value: string;
}

/** Play, step, scrub and restart. */
export function playbackControls(playback: Playback, text?: SliderText): TemplateResult {
  const { track, grain, position } = playback;
  const [stop, last] = [stopAt(track, grain, position), lastStop(track, grain)];
  const toggle = () => (playback.isPlaying ? playback.pause() : playback.play());
  const button = (label: string, path: string, isDisabled: boolean, act: () => void) =>
    html`<button type="button" class="button quiet round" part="button" data-repeats aria-label=${label}
      title=${label} aria-disabled=${isDisabled} @click=${act}>${icon(path)}</button>`;

  const pressed = (event: KeyboardEvent) => {
    const actions: Record<string, false | (() => void)> = {
      ArrowLeft: () => playback.step(-1),
      ArrowRight: () => playback.step(1),
      Home: () => playback.scrub(0),
      End: () => playback.scrub(track.lastPosition),
      ' ': event.target instanceof HTMLInputElement && toggle,
    };
    const action = !event.altKey && !event.ctrlKey && !event.metaKey && actions[event.key];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };

  const between = `${stopsOf(track, grain).label} ${grouped(stop)} of ${grouped(last - 1)}`;
  const value = { 0: 'Start', [last]: 'End' }[stop] ?? between;
  return html`<div class="transport" part="controls" @keydown=${pressed}>
    ${playButton(playback.isPlaying, toggle)}
    ${button('Step back', ICONS.back, position === 0, () => playback.step(-1))}
    ${button('Step forward', ICONS.forward, stop === last, () => playback.step(1))}
    ${positionSlider(stop, last, text ?? { label: 'Timeline', value }, (chosen) =>
      playback.scrub(positionOfStop(track, grain, chosen)),
    )}
    ${button('Restart', ICONS.restart, position === 0, () => playback.scrub(0))}
  </div>`;
}

/** With a `subject`, such as "the film", it shows only its icon, and is named after that. */
export function playButton(isPlaying: boolean, toggle: () => void, subject = ''): TemplateResult {
  const action = isPlaying ? 'Pause' : 'Play';
  return html`<button type="button" class="button primary ${subject ? 'round' : 'play'}"
    part="button play" aria-label=${`${action} ${subject}`.trim()} @click=${toggle}>
    ${icon(isPlaying ? ICONS.pause : ICONS.play, 'solid')}${subject ? '' : html`<span>${action}</span>`}
  </button>`;
}

export function positionSlider(
  value: number,
  last: number,
  text: SliderText,
  move: (value: number) => void,
): TemplateResult {
  return html`<input type="range" part="timeline" aria-label=${text.label}
    aria-valuetext=${text.value} .max=${String(last)} .value=${live(String(Math.floor(value)))}
    .style=${`--filled:${last && (100 * value) / last}%`}
    @input=${({ target }: Event) => move((target as HTMLInputElement).valueAsNumber)} />`;
}
