import { html, type TemplateResult } from 'lit';
import { LANGUAGE_NAMES } from '../../listings/listing.ts';
import type { PlayerElement } from '../../player/element.ts';
import { VIEW_NAMES } from '../../player/settings.ts';
import { SEARCH_NAMES, SEARCHES } from '../../searches/index.ts';
import type { Attributes } from '../../share/snippets.ts';

/** The first choice of each list is the player's default. */
const LISTS: Record<string, [label: string, choices: Record<string, string>]> = {
  search: ['Search', Object.fromEntries(SEARCH_NAMES.map((name) => [name, SEARCHES[name].label]))],
  position: ['Opens at', { start: 'The start', now: 'This step', end: 'The end' }],
  grain: ['Steps by', { ring: 'Ring', cell: 'Cell', line: 'Line' }],
  language: ['Code in', LANGUAGE_NAMES],
  theme: ['Theme', { auto: "The reader's", light: 'Light', dark: 'Dark' }],
  controls: ['Controls', { full: 'All', basic: 'Play and step', none: 'None' }],
  practice: ['Practice', { off: 'Off', ring: 'Next ring', pop: 'Next pop', answer: 'The answer' }],
};
const FLAGS = { autoplay: 'Autoplay', loop: 'Repeat', editable: 'Let readers edit walls' };

export function choicesView(): TemplateResult {
  const box = (name: string, value: string, label: string, isOn: boolean) =>
    html`<label class="box">
      <input type="checkbox" name=${name} value=${value} ?checked=${isOn} />${label}
    </label>`;
  const lists = Object.entries(LISTS).map(
    ([name, [label, choices]]) =>
      html`<div class="field stack">
        <label for=${name}>${label}</label>
        <select id=${name} name=${name}>
          ${Object.entries(choices).map(([value, text]) => html`<option value=${value}>${text}</option>`)}
        </select>
      </div>`,
  );
  return html`
    <label class="field stack wide">Title<input name="title" placeholder="Optional" /></label>
    ${lists}
    <fieldset class="wide row">
      <legend>Show</legend>
      ${Object.entries(VIEW_NAMES).map(([view, label]) => box('views', view, label, view !== 'code'))}
    </fieldset>
    <fieldset class="wide row">
      <legend>Behaviour</legend>
      ${Object.entries(FLAGS).map(([name, label]) => box(name, '', label, false))}
      ${box('resizes', '', 'Add a script that resizes the iframe', true)}
    </fieldset>
    <input type="hidden" name="speed" value="1" />
  `;
}

/** The attributes that the form asks for, without those that are the player's defaults. */
export function readChoices(form: FormData, position: number | undefined): Attributes {
  const attributes: Attributes = {};
  const views = form.getAll('views');
  if (views.length < Object.keys(VIEW_NAMES).length) attributes.views = views.join(' ') || 'none';
  for (const [name, [, choices]] of Object.entries(LISTS)) {
    const value = form.get(name);
    if (value !== null && value !== Object.keys(choices)[0]) attributes[name] = String(value);
  }
  if (attributes.position === 'now') attributes.position = String(position ?? 'end');
  for (const name of Object.keys(FLAGS)) if (form.has(name)) attributes[name] = '';
  if (form.get('speed') !== '1') attributes.speed = String(form.get('speed'));
  return attributes;
}

export function choose(form: HTMLFormElement, name: string, value: string | number): void {
  (form.elements.namedItem(name) as HTMLSelectElement).value = String(value);
}

/** Turns practice off, and disables its list, for any search but BFS. */
export function limitPractice({ elements }: HTMLFormElement): void {
  const practice = elements.namedItem('practice') as HTMLSelectElement;
  practice.disabled = (elements.namedItem('search') as HTMLSelectElement).value !== 'bfs';
  if (practice.disabled) practice.value = 'off';
}

/** Sets the form to what was chosen with a player's own controls. */
export function followPlayer(form: HTMLFormElement, player: PlayerElement): void {
  for (const name of ['grain', 'language', 'speed'] as const) choose(form, name, player[name]);
  for (const box of form.querySelectorAll<HTMLInputElement>('[name=views]')) {
    box.checked = player.views.split(' ').includes(box.value);
  }
  // A position that playback reached by itself is not the author's choice.
  if (player.playing || player.autoplay) return;
  const { position, lastPosition } = player;
  choose(form, 'position', { 0: 'start', [lastPosition]: 'end' }[position] ?? 'now');
}
