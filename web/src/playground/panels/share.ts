import { html, type TemplateResult } from 'lit';
import '../../common/copy-button.ts';
import { linkTo } from '../../share/link.ts';
import { sharedOf } from '../links.ts';
import type { PageState } from '../page-state.ts';
import type { Viewer } from '../viewer.ts';
import { textButton } from '../views/controls.ts';
import type { TabPanel } from './tabs.ts';

/** Keeps a link to what is on screen ready, because Safari allows copying only during a click. */
export class SharePanel implements TabPanel {
  readonly name = 'share';
  readonly label = 'Share';
  readonly #page: PageState;
  readonly #viewer: Viewer;
  readonly #downloadGrid: () => unknown;
  /** The values that the link was made from, to tell when it is out of date. */
  #inputs: unknown[] = [];
  #making?: Promise<string | undefined>;
  /** Null if the grid is too large for a link. */
  #link?: string | null;

  constructor(page: PageState, viewer: Viewer, downloadGrid: () => unknown) {
    this.#page = page;
    this.#viewer = viewer;
    this.#downloadGrid = downloadGrid;
    // The slider and playback fire many steps a second, so the link waits until they pause.
    let pause: ReturnType<typeof setTimeout>;
    viewer.player.addEventListener('ringwalk-step', () => {
      clearTimeout(pause);
      pause = setTimeout(page.update, 200);
    });
  }

  render(): TemplateResult {
    if (!this.#page.editor.isStroking) void this.#makeLink();
    return html`${this.#link === null ? this.#fileOffer() : this.#linkView()}`;
  }

  #linkView(): TemplateResult {
    return html`<label class="field">
        <span>Link to this grid, its rules and this step of the search</span>
        <input
          id="link"
          type="text"
          readonly
          .value=${this.#link ?? ''}
          @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
        />
      </label>
      <div class="row">
        <ringwalk-copy label="Copy link" look="primary" selects="#link" .text=${() => this.#linkToCopy()}></ringwalk-copy>
      </div>
      <p class="hint">The grid is in the link itself. Nothing is uploaded.</p>`;
  }

  #fileOffer(): TemplateResult {
    return html`<p>
        This grid is too large for a link. Send it as a file instead, which anyone can drop on this page.
      The file includes the start and goal if they are open cells, but not the rules.
      </p>
      <div class="row">${textButton('Download the grid', this.#downloadGrid, 'primary', 'export')}</div>`;
  }

  #makeLink(): Promise<string | undefined> | undefined {
    const shared = sharedOf(this.#page, this.#viewer);
    const inputs = [
      this.#page.setup,
      shared.position,
      shared.grain,
      shared.allPaths,
      shared.search,
    ];
    if (inputs.every((part, at) => part === this.#inputs[at])) return this.#making;
    this.#inputs = inputs;
    const making = linkTo('playground.html', shared);
    this.#making = making;
    making.then((link) => {
      if (making !== this.#making) return;
      this.#link = link ?? null;
      this.#page.update();
    });
    return making;
  }

  #linkToCopy(): Promise<string | undefined> | undefined {
    this.#viewer.player.pause();
    return this.#makeLink();
  }
}
