import { html, render } from 'lit';
import { segmented } from '../common/elements.ts';
import { LANGUAGE_NAMES, type ListingLanguage } from '../listings/listing.ts';
import { copyText } from '../site/transfer.ts';

/** The page holds each listing in every language. This adds the buttons that choose and copy. */
export function startListing(listing: HTMLElement): void {
  const head = listing.querySelector<HTMLElement>('.listing-head');
  const blocks = [...listing.querySelectorAll('pre')];
  if (!head) return;
  head.replaceChildren();

  const show = (language: ListingLanguage, notice = '') => {
    for (const block of blocks) block.hidden = block.dataset.language !== language;
    const copy = async () => {
      const source = blocks.find((block) => !block.hidden)?.textContent ?? '';
      show(language, (await copyText(source)) ? 'Copied.' : 'Select the code to copy it.');
    };
    render(
      html`${segmented('Language', LANGUAGE_NAMES, language, show)}
        <span class="notice" role="status">${notice}</span>
        <button type="button" class="button small" @click=${copy}>Copy</button>`,
      head,
    );
  };
  show('python');
}
