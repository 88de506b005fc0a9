import { html, nothing, type TemplateResult } from 'lit';
import { icon, segmented } from '../common/elements.ts';
import { distanceOf, NO_ENTRY, type Run } from '../engine/run.ts';
import { highlight, type Token } from '../listings/highlight.ts';
import {
  LANGUAGE_NAMES,
  type Language,
  type ListingLine,
  listingOf,
  sourceOf,
} from '../listings/listing.ts';
import { cellOfEntry, type Moment } from '../timeline/moment.ts';

const COPY = 'M9 9h11v11H9zM5 15H4V4h11v1';
const NOTICE_MS = 2500;

/** The listing, with its current lines and the values of its variables. */
export class CodeView {
  readonly #changed: () => void;
  #listing?: { source: string; tokens: Token[][] };
  #notice = '';
  #followed?: HTMLElement;
  #watched?: Element | null;
  readonly #resizes = new ResizeObserver(() => this.#scroll());

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  render(run: Run, moment: Moment, language: Language, choose: (language: Language) => void) {
    const lines = listingOf(language, run.grid, run);
    const source = sourceOf(lines);
    if (this.#listing?.source !== source) {
      this.#listing = { source, tokens: highlight(source, language) };
    }
    const { tokens } = this.#listing;
    return html`<div class="code" part="code">
      <div class="heading">
        ${segmented('Language of the listing', LANGUAGE_NAMES, language, choose)}
        <span class="notice" aria-live="polite">${this.#notice}</span>
        <button
          type="button"
          class="button quiet small round"
          aria-label="Copy the code"
          title="Copy the code"
          @click=${(event: Event) => this.#copy(source, event)}
        >
          ${icon(COPY)}
        </button>
      </div>
      <pre tabindex="0" role="group" aria-label="Listing"><code>${lines.map((line, at) =>
        lineView(line, tokens[at] ?? [], moment),
      )}</code></pre>
      <dl class="variables" part="variables">
        ${variablesAt(run, moment).map(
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
    // On a narrow screen, give up as much of the indentation as brings the line's end into view.
    const text = line.textContent ?? '';
    const range = new Range();
    range.selectNodeContents(line);
    const charWidth = range.getBoundingClientRect().width / text.trimEnd().length;
    const excess = (text.length + 2) * charWidth - listing.clientWidth;
    listing.scrollLeft = Math.min(excess, text.search(/\S/) * charWidth);
  }

  async #copy(source: string, { currentTarget }: Event): Promise<void> {
    const code = (currentTarget as Element).closest('.code')?.querySelector('code');
    try {
      await navigator.clipboard.writeText(source);
      this.#tell('Copied');
    } catch {
      // An iframe or an insecure page may be refused the clipboard.
      if (code) getSelection()?.selectAllChildren(code);
      this.#tell('Selected: copy it by hand');
    }
    setTimeout(() => this.#tell(''), NOTICE_MS);
  }

  #tell(notice: string): void {
    this.#notice = notice;
    this.#changed();
  }
}

function lineView(line: ListingLine, tokens: Token[], { step }: Moment): TemplateResult {
  const parts = tokens.map(({ kind, text }) =>
    kind === 'plain' ? text : html`<span class=${kind}>${text}</span>`,
  );
  const current = line.steps.includes(step) ? 'step' : nothing;
  return html`<span class="line" aria-current=${current}>${parts}${'\n'}</span>`;
}

function variablesAt(run: Run, moment: Moment): [name: string, value: number | undefined][] {
  const { current, neighbour } = moment;
  const [row, col] = current === NO_ENTRY ? [] : cellOfEntry(run, current);
  return [
    ['row', row],
    ['col', col],
    ['dist', current === NO_ENTRY ? undefined : distanceOf(run, current)],
    ['r', neighbour?.[0]],
    ['c', neighbour?.[1]],
  ];
}
