import { html, nothing, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { icon, prefersReducedMotion } from '../../common/elements.ts';
import { detailsView } from './details-view.ts';
import { element } from './element.ts';
import type { Report } from './report.ts';
import { type Summary, summaryOf } from './summary.ts';

const ICONS = {
  good: 'M6.5 12.5l3.5 3.5 7.5-8',
  bad: 'M8 8l8 8M16 8l-8 8',
  slow: 'M12 6.5V12l3.5 2.5',
  plain: 'M7 12h.01M12 12h.01M17 12h.01',
};

/** The half of the page that answers: progress, then the verdict and its details. */
export class Findings {
  readonly #verdict = element('verdict');
  readonly #progress = element<HTMLProgressElement>('progress');
  readonly #details = element('details');

  /** `share` runs from 0 to 1; without it, the bar only shows that work goes on. */
  showProgress(heading: string, text: string, share?: number): void {
    this.showMessage({ tone: 'plain', heading, text });
    this.#progress.hidden = false;
    if (share === undefined) this.#progress.removeAttribute('value');
    else this.#progress.value = share;
  }

  showMessage(summary: Summary, details: unknown = nothing): void {
    const { tone, heading, text } = summary;
    element('steps').hidden = true;
    this.#progress.hidden = true;
    this.#verdict.className = tone;
    render(
      html`<p class="heading">${heading}${icon(ICONS[tone])}</p> <p>${text}</p>`,
      this.#verdict,
    );
    render(details, this.#details);
  }

  showReport(report: Report): void {
    this.showMessage(
      summaryOf(report.verdict, report.language),
      keyed(report, detailsView(report)),
    );
    this.reveal();
  }

  /** On a narrow screen it lies below the editor. */
  reveal(): void {
    const behavior = prefersReducedMotion() ? 'auto' : 'smooth';
    this.#verdict.scrollIntoView({ block: 'nearest', behavior });
  }
}
