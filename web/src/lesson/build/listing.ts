import { escaped } from '../../board/markup.ts';
import { highlight } from '../../listings/highlight.ts';
import { LANGUAGE_NAMES, type ListingLanguage, sourceOf } from '../../listings/listing.ts';
import type { Timeline } from '../../timeline/timeline.ts';

/** A timeline's listing in every language. */
export function listingHtml(timeline: Timeline, title: string): string {
  return codeBlocksHtml(title, (language) => {
    const source = sourceOf(timeline.listing?.(language) ?? []).trimEnd();
    return `${highlightedLines(source, language).join('\n')}\n`;
  });
}

/** A block of code for each language. Only the first shows until a script adds the buttons. */
export function codeBlocksHtml(
  title: string,
  htmlIn: (language: ListingLanguage) => string,
  look = 'whole',
): string {
  const languages = Object.keys(LANGUAGE_NAMES) as ListingLanguage[];
  const blocks = languages.map((language, place) => {
    const attributes = `data-language="${language}" role="region" tabindex="0" aria-label="${title} in ${LANGUAGE_NAMES[language]}"`;
    return `<pre ${attributes}${place > 0 ? ' hidden' : ''}><code>${htmlIn(language)}</code></pre>`;
  });
  return `<div class="card listing ${look}-code"><div class="listing-head row">${LANGUAGE_NAMES[languages[0]]}</div>${blocks.join('')}</div>`;
}

export function highlightedLines(source: string, language: ListingLanguage): string[] {
  return highlight(source, language).map((tokens) =>
    tokens
      .map(({ kind, text }) =>
        kind === 'plain' ? escaped(text) : `<span class="${kind}">${escaped(text)}</span>`,
      )
      .join(''),
  );
}
