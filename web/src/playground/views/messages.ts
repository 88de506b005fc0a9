import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { smallButton } from '../../common/elements.ts';
import type { PageState } from '../page-state.ts';
import { blockedEndsText, openCellsOffer } from './answer.ts';
import { iconButton } from './controls.ts';

export function noticeView(page: PageState): TemplateResult {
  const { notice } = page;
  const content = () => {
    if (!notice) return nothing;
    const { text, details = [], isError, offersEnds, actions = [] } = notice;
    const more = [...details, offersEnds ? blockedEndsText(page) : ''].join(' ').trim();
    return html`<div class="notice ${isError ? 'failed' : ''}" role=${isError ? 'alert' : nothing}>
      <p>${text} ${more ? html`<span>${more}</span>` : nothing}</p>
      <div class="actions row">
        ${offersEnds ? openCellsOffer(page) : nothing}
        ${actions.map(({ label, act }) => smallButton(label, act))}
      </div>
      ${iconButton('Dismiss', 'close', () => page.showNotice(undefined))}
    </div>`;
  };
  return html`<div aria-live="polite">${content()}</div>`;
}

/** The progress of running jobs. CSS hides each at first, so that quick ones do not flash. */
export function progressView(page: PageState): TemplateResult {
  const { loading, exporting, solver, editor } = page;
  const isSearching = solver.answer.state === 'solving' && !editor.isStroking;
  const jobs = [
    { progress: loading.progress, owner: loading },
    { progress: isSearching ? { label: 'Searching', share: undefined } : undefined, owner: solver },
    { progress: exporting.progress, owner: exporting, waiting: exporting.waiting },
  ];
  return html`<div class="jobs">
    ${jobs.map(({ progress, owner, waiting }) =>
      progress
        ? html`<div class="job">
            <label>${progress.label}${waiting ? ` (${waiting} more waiting)` : ''}… <progress value=${ifDefined(progress.share)}></progress></label>
            ${smallButton('Cancel', () => owner.cancel(), 'quiet')}
          </div>`
        : nothing,
    )}
  </div>`;
}
