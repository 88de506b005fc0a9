// Two parts from elsewhere in the site, each downloaded when it is first asked for.

import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { optionsOf } from '../../engine/query.ts';
import { sharedOf } from '../links.ts';
import type { Session } from '../session.ts';
import type { Stage } from '../stage.ts';
import { textButton } from './parts.ts';

export function embedButton(session: Session, stage: Stage): TemplateResult {
  const open = async () => {
    await import('../../embed/dialog.ts');
    const dialog =
      document.querySelector('ringwalk-embed-dialog') ??
      document.body.appendChild(document.createElement('ringwalk-embed-dialog'));
    await dialog.open(session.problem.grid, sharedOf(session, stage));
  };
  return textButton('Embed', open, '', 'embed');
}

let isExpectedLoaded = false;

/** Explains an answer that differs from the page's. */
export function expectedView(session: Session): TemplateResult {
  const { problem } = session;
  const load = async () => {
    await import('../../checker/expected/index.ts');
    isExpectedLoaded = true;
    session.update();
  };
  // A new element for each edit, since a stroke changes the same grid in place.
  const element = html`<ringwalk-expected .grid=${problem.grid} .options=${optionsOf(problem)}>
  </ringwalk-expected>`;
  return html`<details class="expected" @toggle=${load}>
    <summary>I expected another answer</summary>
    ${isExpectedLoaded ? keyed(problem, element) : nothing}
  </details>`;
}
