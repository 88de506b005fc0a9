import { render } from 'lit';
import { messageView } from '../common/elements.ts';
import { messageOf } from '../engine/errors.ts';
import { type Engine, loadEngine } from '../engine/wasm.ts';

/** Runs a page's code once the engine has loaded, and shows any failure at the top of the page. */
export async function startPage(main: (engine: Engine) => unknown): Promise<void> {
  try {
    await main(await loadEngine());
  } catch (error) {
    showPageError(messageOf(error));
    throw error;
  }
}

export function showPageError(message: string): void {
  const place = document.getElementById('page-problem');
  // The first cause is the one to report; early.js may already have found it.
  if (!place?.hidden) return;
  render(messageView(message), place);
  place.hidden = false;
}
