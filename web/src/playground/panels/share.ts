import { html, type TemplateResult } from 'lit';
import { icon, smallButton } from '../../common/elements.ts';
import { ICONS } from '../views/icons.ts';
import '../../common/copy-button.ts';
import { playgroundLink } from '../../share/link.ts';
import { sharedOf } from '../links.ts';
import type { PageState } from '../page-state.ts';
import type { Viewer } from '../viewer.ts';
import type { TabPanel } from './tabs.ts';

/** Keeps a link to what is on screen ready, because Safari allows copying only during a click. */
export function sharePanel(page: PageState, viewer: Viewer, downloadGrid: () => unknown): TabPanel {
  /** The values that the link was made from, to tell when it is out of date. */
  let madeFrom: unknown[] = [];
  let making: Promise<string | undefined> | undefined;
  /** Null if the grid is too large for a link. */
  let link: string | null = '';
  // The slider and playback fire many steps a second, so the link waits until they pause.
  let pause: ReturnType<typeof setTimeout>;
  viewer.player.addEventListener('ringwalk-step', () => {
    clearTimeout(pause);
    pause = setTimeout(page.update, 200);
  });

  function render(): TemplateResult {
    if (!page.editor.isStroking) void makeLink();
    return link === null ? fileOffer() : linkView();
  }

  function linkView(): TemplateResult {
    return html`<label class="field">
        <span>Link to this grid, its rules and this step of the search</span>
        <input
          id="link"
          type="text"
          readonly
          .value=${link}
          @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
        />
      </label>
      <div class="row">
        <ringwalk-copy label="Copy link" look="primary" selects="#link" .text=${linkToCopy}></ringwalk-copy>
      </div>
      <p class="hint">The grid is in the link itself. Nothing is uploaded.</p>`;
  }

  function fileOffer(): TemplateResult {
    return html`<p>
        This grid is too large for a link. Send it as a file instead, which anyone can drop on this page.
        The file includes the start and goal if they are open cells, but not the rules.
      </p>
      <div class="row">${smallButton([icon(ICONS.export), 'Download the grid'], downloadGrid, 'primary')}</div>`;
  }

  function makeLink(): Promise<string | undefined> | undefined {
    const shared = sharedOf(page, viewer);
    const inputs = [page.setup, shared.position, shared.grain, shared.allPaths, shared.search];
    if (inputs.every((part, at) => part === madeFrom[at])) return making;
    madeFrom = inputs;
    making = playgroundLink(shared);
    making.then((address) => {
      if (inputs !== madeFrom) return;
      link = address ?? null;
      page.update();
    });
    return making;
  }

  function linkToCopy(): Promise<string | undefined> | undefined {
    viewer.player.pause();
    return makeLink();
  }

  return { render };
}
