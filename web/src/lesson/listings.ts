import { html, nothing, render } from 'lit';
import '../common/copy-button.ts';
import { segmented } from '../common/elements.ts';
import { LANGUAGE_NAMES, type ListingLanguage } from '../listings/listing.ts';
import type { RingwalkPlayer } from '../player/player.ts';

let chosen: ListingLanguage = 'python';

/**
 * The page holds each listing in every language. This adds the buttons that choose and copy. A
 * language that is chosen anywhere, in a listing or a player, is chosen everywhere.
 */
export function startListings(): void {
  for (const head of document.querySelectorAll('.listing-head')) head.replaceChildren();
  showChosenLanguage();
  document.addEventListener('click', ({ target }) => {
    const player = (target as Element).closest<RingwalkPlayer>('ringwalk-player');
    // The film's players are copies, which keep their own language.
    if (player && !player.closest('dialog') && player.language !== chosen)
      choose(player.language, player);
  });
}

/** Call it again when a player has been added to the page. */
export function showChosenLanguage(): void {
  for (const player of document.querySelectorAll('ringwalk-player')) player.language = chosen;
  for (const listing of document.querySelectorAll<HTMLElement>('.listing')) showListing(listing);
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[data-check]')) {
    link.hash = `problem=${link.dataset.check}&language=${chosen}`;
  }
}

function choose(language: ListingLanguage, inUse: Element): void {
  const { top } = inUse.getBoundingClientRect();
  chosen = language;
  showChosenLanguage();
  // The listings above have changed their height, and what was clicked must not move.
  scrollBy({ top: inUse.getBoundingClientRect().top - top, behavior: 'instant' });
}

function showListing(listing: HTMLElement): void {
  const blocks = [...listing.querySelectorAll('pre')];
  for (const block of blocks) block.hidden = block.dataset.language !== chosen;
  const source = blocks.find((block) => !block.hidden)?.textContent ?? '';
  const section = CSS.escape(listing.closest('section')?.id ?? '');
  const copy = html`<ringwalk-copy .text=${source} selects="#${section} .whole-code pre:not([hidden])"></ringwalk-copy>`;
  render(
    html`${segmented('Language', LANGUAGE_NAMES, chosen, (language) => choose(language, listing))}
      ${listing.matches('.whole-code') ? copy : nothing}`,
    listing.querySelector('.listing-head') as HTMLElement,
  );
}
