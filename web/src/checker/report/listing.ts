// A solution's code, with the line that the replay has reached.

import { html } from 'lit';
import type { LanguageId } from '../../judge/languages/index.ts';
import { highlightedLines } from '../page/code-views.ts';
import type { CurrentLine } from '../watch/replay-player.ts';

/** In characters. A phone must keep room for the rest of a line. */
const DEEPEST_INDENT = 18;

export function listingView(code: string, language: LanguageId, wrongLine?: number) {
  const plain = code.replaceAll('\r', '').replaceAll('\t', '    ').trimEnd();
  const indents = plain
    .split('\n')
    .map((line) => Math.min(line.search(/\S|$/) + 2, DEEPEST_INDENT));
  return html`<ol>${highlightedLines(plain, language).map(
    (tokens, index) =>
      html`<li class=${index + 1 === wrongLine ? 'wrong' : ''}><code style="--indent: ${indents[index]}ch">${tokens}</code></li>`,
  )}</ol>`;
}

export function markLine(listing: HTMLElement, current: CurrentLine | undefined): void {
  listing.querySelector('[aria-current]')?.removeAttribute('aria-current');
  const item = current && listing.querySelectorAll('li')[current.line - 1];
  item?.setAttribute('aria-current', 'step');
  if (item) reveal(listing, item);
}

/** Scrolls each long listing to its wrong line. */
export function revealWrongLines(): void {
  for (const item of document.querySelectorAll<HTMLElement>('.listing .wrong')) {
    reveal(item.closest('.listing') as HTMLElement, item);
  }
}

/** Scrolls the listing alone. scrollIntoView would move the page too. */
function reveal(listing: HTMLElement, item: HTMLElement): void {
  const top = item.offsetTop - listing.scrollTop;
  if (top < 0 || top + item.offsetHeight > listing.clientHeight) {
    listing.scrollTop = item.offsetTop - listing.clientHeight / 2;
  }
}
