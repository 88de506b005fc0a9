import { html, render } from 'lit';
import '../common/copy-button.ts';
import { segmented } from '../common/elements.ts';
import { LANGUAGE_NAMES, type ListingLanguage } from '../listings/listing.ts';

/** The page holds each listing in every language. This adds the buttons that choose and copy. */
export function startListing(listing: HTMLElement): void {
  const head = listing.querySelector<HTMLElement>('.listing-head');
  const blocks = [...listing.querySelectorAll('pre')];
  if (!head) return;
  head.replaceChildren();

  const show = (language: ListingLanguage) => {
    for (const block of blocks) block.hidden = block.dataset.language !== language;
    const source = blocks.find((block) => !block.hidden)?.textContent ?? '';
    render(
      html`${segmented('Language', LANGUAGE_NAMES, language, show)}
        <ringwalk-copy .text=${source} selects="#${listing.closest('section')?.id} .listing pre:not([hidden])"></ringwalk-copy>`,
      head,
    );
  };
  show('python');
}
