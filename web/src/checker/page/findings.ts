import { html, nothing, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { icon, prefersReducedMotion } from '../../common/elements.ts';
import { allOf } from '../../common/format.ts';
import { detailsView } from './details-view.ts';
import type { Draft } from './draft.ts';
import { element } from './element.ts';
import type { Report } from './report.ts';
import { type Summary, summaryOf } from './summary.ts';

const ICONS = {
  good: 'M6.5 12.5l3.5 3.5 7.5-8',
  bad: 'M8 8l8 8M16 8l-8 8',
  slow: 'M12 6.5V12l3.5 2.5',
  plain: 'M7 12h.01M12 12h.01M17 12h.01',
};
const PARTS = ['code', 'language', 'problem'] as const;

/** The half of the page that answers: progress, then the verdict and its details. */
export class Findings {
  readonly #verdict = element('verdict');
  readonly #progress = element<HTMLProgressElement>('progress');
  readonly #details = element('details');
  #report?: Report;

  /** `share` runs from 0 to 1; without it, the bar only shows that work goes on. */
  showProgress(heading: string, text: string, share?: number): void {
    this.showMessage({ tone: 'plain', heading, text });
    this.#progress.hidden = false;
    if (share === undefined) this.#progress.removeAttribute('value');
    else this.#progress.value = share;
  }

  showMessage(summary: Summary): void {
    this.#report = undefined;
    this.#showSummary(summary);
    render(nothing, this.#details);
  }

  showReport(report: Report): void {
    this.#report = report;
    render(keyed(report, detailsView(report)), this.#details);
    this.compareWith(report);
  }

  /**
   * Shows the verdict only beside the draft that it is about. The details of a failure stay, since
   * the reader mends the code by them.
   */
  compareWith(draft: Draft): void {
    const report = this.#report;
    if (!report) return;
    const changed = PARTS.filter((part) => draft[part] !== report[part]);
    if (changed.length === 0) {
      this.#showSummary(summaryOf(report.verdict, report.language));
      return;
    }
    const hasPassed = report.verdict.kind === 'passed';
    const text = `The ${allOf(changed)} changed after the last check. Press Check to try it as it is now.`;
    this.#showSummary({
      tone: 'plain',
      heading: 'Not checked yet',
      text: hasPassed ? text : `${text} Below is what the last check found.`,
    });
    this.#details.hidden = hasPassed;
  }

  #showSummary({ tone, heading, text }: Summary): void {
    element('steps').hidden = true;
    this.#progress.hidden = true;
    this.#details.hidden = false;
    this.#verdict.className = tone;
    render(
      html`<p class="heading">${heading}${icon(ICONS[tone])}</p> <p>${text}</p>`,
      this.#verdict,
    );
  }

  /** On a narrow screen it lies below the editor. */
  reveal(): void {
    const behavior = prefersReducedMotion() ? 'auto' : 'smooth';
    this.#verdict.scrollIntoView({ block: 'nearest', behavior });
  }
}
