import { html, type TemplateResult } from 'lit';
import '../../common/copy-button.ts';
import { linkTo } from '../../share/link.ts';
import { sharedOf } from '../links.ts';
import type { Session } from '../session.ts';
import type { Stage } from '../stage.ts';
import { textButton } from '../views/parts.ts';
import type { Panel } from './tabs.ts';

/** A link to what is on screen, kept ready: Safari lets a page copy only at once on a click. */
export class SharePanel implements Panel {
  readonly name = 'share';
  readonly label = 'Share';
  readonly #session: Session;
  readonly #stage: Stage;
  readonly #downloadGrid: () => unknown;
  /** All that the link was made from. */
  #subject: unknown[] = [];
  #making?: Promise<string | undefined>;
  /** Null if the grid is too large for one. */
  #link?: string | null;

  constructor(session: Session, stage: Stage, downloadGrid: () => unknown) {
    this.#session = session;
    this.#stage = stage;
    this.#downloadGrid = downloadGrid;
    // The slider may send many steps a second, and playback does.
    let pause: ReturnType<typeof setTimeout>;
    stage.player.addEventListener('ringwalk-step', () => {
      clearTimeout(pause);
      pause = setTimeout(session.update, 200);
    });
  }

  render(): TemplateResult {
    if (!this.#session.editor.isStroking) void this.#makeLink();
    return html`${this.#link === null ? this.#fileOffer() : this.#linkView()}`;
  }

  #linkView(): TemplateResult {
    return html`<label class="field">
        <span>Link to this grid, its rules and this moment</span>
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
        This grid is too large for a link. Send it as a file, to be dropped on this page. The file
        marks the start and goal if they are open cells, but does not hold the rules.
      </p>
      <div class="row">${textButton('Download the grid', this.#downloadGrid, 'primary', 'export')}</div>`;
  }

  #makeLink(): Promise<string | undefined> | undefined {
    const shared = sharedOf(this.#session, this.#stage);
    const subject = [this.#session.problem, shared.position, shared.grain, shared.allPaths];
    if (subject.every((part, at) => part === this.#subject[at])) return this.#making;
    this.#subject = subject;
    const making = linkTo('playground.html', shared);
    this.#making = making;
    making.then((link) => {
      if (making !== this.#making) return;
      this.#link = link ?? null;
      this.#session.update();
    });
    return making;
  }

  #linkToCopy(): Promise<string | undefined> | undefined {
    this.#stage.player.pause();
    return this.#makeLink();
  }
}
