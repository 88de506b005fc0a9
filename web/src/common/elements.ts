// Helpers that all the custom elements share.

import { type CSSResult, html, type TemplateResult, unsafeCSS } from 'lit';
import controls from '../theme/controls.css?inline';

const controlStyles = unsafeCSS(controls);

/** The shared controls, then an element's own sheets, each imported with `?inline`. */
export function stylesOf(...sheets: string[]): CSSResult[] {
  return [controlStyles, ...sheets.map(unsafeCSS)];
}

/** Registers an element. If a page loads this code twice, the first registration stays. */
export function define(name: string, element: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, element);
}

/** A decorative icon, from one SVG path in a 24 × 24 box. */
export function icon(path: string, style: 'outline' | 'solid' = 'outline'): TemplateResult {
  return html`<svg class="icon ${style}" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${path}></path>
  </svg>`;
}

export function smallButton(
  label: unknown,
  act: () => unknown,
  look: '' | 'primary' | 'quiet' = '',
) {
  return html`<button type="button" class="button small ${look}" @click=${act}>${label}</button>`;
}

/** A named row of buttons of which one is chosen. */
export function segmented<T extends string>(
  name: string,
  labels: Record<T, string>,
  chosen: T,
  choose: (value: T) => void,
): TemplateResult {
  const button = (value: T) =>
    html`<button type="button" aria-pressed=${value === chosen} @click=${() => choose(value)}>
      ${labels[value]}
    </button>`;
  return html`<div class="segmented" role="group" aria-label=${name}>
    ${(Object.keys(labels) as T[]).map(button)}
  </div>`;
}

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** An error's message, with code in place of backticks. A value that it quotes stays as it is. */
export function messageView(message: string): unknown[] {
  return message
    .split(/("(?:\\.|[^"\\])*"|`[^`]+`)/)
    .map((part, at) =>
      at % 2 && part[0] === '`' ? html`<code>${part.slice(1, -1)}</code>` : part,
    );
}

/** Calls `load` whenever the element comes within a margin of the screen, or Tab is pressed. */
export function loadWhenNear(element: Element, rootMargin: string, load: () => unknown): void {
  const onChange = (entries: IntersectionObserverEntry[]) =>
    entries.some(({ isIntersecting }) => isIntersecting) && load();
  new IntersectionObserver(onChange, { rootMargin }).observe(element);
  // Tab would skip an element that has no buttons yet.
  document.addEventListener('keydown', ({ key }) => key === 'Tab' && load());
}
