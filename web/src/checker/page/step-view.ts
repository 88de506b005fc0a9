import { html } from 'lit';

/** One numbered part of a card. */
export function stepView(name: string, title: string, content: unknown) {
  return html`<section id="${name}-step" class="step" aria-labelledby="${name}-step-title">
    <h3 id="${name}-step-title">${title}</h3>
    ${content}
  </section>`;
}
