// The Embed dialog and "I expected another answer" are each downloaded on first use.

import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { icon, smallButton } from '../../common/elements.ts';
import { sharedOf } from '../links.ts';
import type { PageState } from '../page-state.ts';
import type { Viewer } from '../viewer.ts';
import { ICONS } from './icons.ts';

export function embedButton(page: PageState, viewer: Viewer): TemplateResult {
  const open = async () => {
    await import('../embed/dialog.ts');
    const dialog =
      document.querySelector('ringwalk-embed-dialog') ??
      document.body.appendChild(document.createElement('ringwalk-embed-dialog'));
    await dialog.open(page.setup.grid, sharedOf(page, viewer));
  };
  return smallButton([icon(ICONS.embed), 'Embed'], open);
}

/** Explains an answer that differs from the page's. */
export function expectedView({ setup }: PageState): TemplateResult {
  // Each edit makes a new element, which drops the old reply and stops the work on it.
  return html`<details class="expected" @toggle=${() => import('../expected/index.ts')}>
    <summary>I expected another answer</summary>
    ${keyed(setup, html`<ringwalk-expected .setup=${setup}></ringwalk-expected>`)}
  </details>`;
}
