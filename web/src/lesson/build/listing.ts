import { escaped } from '../../board/markup.ts';
import { highlight } from '../../listings/highlight.ts';
import { LANGUAGE_NAMES, type ListingLanguage, sourceOf } from '../../listings/listing.ts';
import type { Timeline } from '../../timeline/timeline.ts';

/** A timeline's listing in every language. Only the first shows until a script adds the buttons. */
export function listingHtml(timeline: Timeline, title: string): string {
  const languages = Object.keys(LANGUAGE_NAMES) as ListingLanguage[];
  const blocks = languages.map((language, place) => {
    const lines = highlight(sourceOf(timeline.listing?.(language) ?? []).trimEnd(), language).map(
      (tokens) =>
        tokens
          .map(({ kind, text }) =>
            kind === 'plain' ? escaped(text) : `<span class="${kind}">${escaped(text)}</span>`,
          )
          .join(''),
    );
    const attributes = `data-language="${language}" role="region" tabindex="0" aria-label="${title} in ${LANGUAGE_NAMES[language]}"`;
    return `<pre ${attributes}${place > 0 ? ' hidden' : ''}><code>${lines.join('\n')}\n</code></pre>`;
  });
  return `<div class="card listing"><div class="listing-head">${LANGUAGE_NAMES[languages[0]]}</div>${blocks.join('')}</div>`;
}
