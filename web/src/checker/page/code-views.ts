// Code as part of the page. It is always set as text.

import { html } from 'lit';
import type { LanguageId } from '../../judge/languages/index.ts';
import { highlight } from '../../listings/highlight.ts';

/** Each line of the code, in the editor's colours. */
export function highlightedLines(code: string, language: LanguageId) {
  return highlight(code, language).map((tokens) =>
    tokens.map(({ kind, text }) => html`<span class=${kind}>${text}</span>`),
  );
}

/** Keeps a line from breaking inside a cell's coordinates or a grid's size. */
export function unbroken(text: string): string {
  return text.replace(/\(-?\d+, | × /g, (part) => part.replaceAll(' ', '\u00a0'));
}

/** A sentence with code in it between Markdown's backticks: one, or two around code that has one. */
export function sentenceView(sentence: string) {
  return sentence
    .split(/(``.+?``|`[^`]+`)/)
    .map((part, at) =>
      at % 2 === 0
        ? unbroken(part)
        : html`<code>${part.replace(/^(`` ?|`)(.*?)( ?``|`)$/, '$2')}</code>`,
    );
}
