import { html, nothing, type TemplateResult } from 'lit';
import '../common/copy-button.ts';
import { segmented } from '../common/elements.ts';
import { highlight, type Token } from '../listings/highlight.ts';
import {
  LANGUAGE_NAMES,
  type ListingLanguage,
  type ListingLine,
  sourceOf,
} from '../listings/listing.ts';
import type { Frame } from '../timeline/timeline.ts';

/** The listing, with its current lines and the values of its variables. */
export class CodeView {
  #listing?: { source: string; tokens: Token[][] };
  #followed?: HTMLElement;
  #watched?: Element | null;
  readonly #resizes = new ResizeObserver(() => this.#scroll());

  render(
    lines: ListingLine[],
    { step = '', variables = [] }: Frame,
    language: ListingLanguage,
    choose: (language: ListingLanguage) => void,
  ): TemplateResult {
    const source = sourceOf(lines);
    if (this.#listing?.source !== source) {
      this.#listing = { source, tokens: highlight(source, language) };
    }
    const { tokens } = this.#listing;
    return html`<div class="code" part="code">
      <div class="heading">
        ${segmented('Language of the listing', LANGUAGE_NAMES, language, choose)}
        <ringwalk-copy .text=${source} label="Copy the code" caption="" look="quiet" selects="code"></ringwalk-copy>
      </div>
      <pre tabindex="0" role="group" aria-label="Listing"><code>${lines.map((line, at) =>
        lineView(tokens[at] ?? [], line.steps.includes(step)),
      )}</code></pre>
      <dl class="variables" part="variables">
        ${variables.map(
          ([name, value]) => html`<div><dt>${name}</dt><dd>${value ?? '–'}</dd></div>`,
        )}
      </dl>
    </div>`;
  }

  /** Scrolls the listing, and never the page, to a line that has just become current. */
  follow(root: ParentNode): void {
    const line = root.querySelector<HTMLElement>('.line[aria-current]') ?? undefined;
    const listing = root.querySelector('pre');
    if (listing !== this.#watched) {
      this.#watched = listing;
      this.#resizes.disconnect();
      if (listing) this.#resizes.observe(listing);
    }
    if (line === this.#followed) return;
    this.#followed = line;
    this.#scroll();
  }

  #scroll(): void {
    const line = this.#followed;
    const listing = line?.closest('pre');
    if (!line || !listing) return;
    const top = line.offsetTop - listing.scrollTop;
    if (top < line.offsetHeight || top > listing.clientHeight - 3 * line.offsetHeight) {
      listing.scrollTop = line.offsetTop - listing.clientHeight / 2;
    }
    // On a narrow screen, scroll past the indentation just far enough to show the line's end.
    const text = line.textContent ?? '';
    const range = new Range();
    range.selectNodeContents(line);
    const charWidth = range.getBoundingClientRect().width / text.trimEnd().length;
    const excess = (text.length + 2) * charWidth - listing.clientWidth;
    listing.scrollLeft = Math.min(excess, text.search(/\S/) * charWidth);
  }
}

function lineView(tokens: Token[], isCurrent: boolean): TemplateResult {
  const parts = tokens.map(({ kind, text }) =>
    kind === 'plain' ? text : html`<span class=${kind}>${text}</span>`,
  );
  return html`<span class="line" aria-current=${isCurrent ? 'step' : nothing}>${parts}${'\n'}</span>`;
}
