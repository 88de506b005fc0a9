import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { define, segmented } from '../../common/elements.ts';
import { counted } from '../../common/format.ts';
import type { StepDetail } from '../../player/element.ts';
import type { RingwalkPlayer } from '../../player/index.ts';
import '../../player/index.ts';
import type { Finding } from '../../judge/diagnosis/finding.ts';
import type { LanguageId } from '../../judge/languages/index.ts';
import type { Replay, ReplayState } from '../../judge/replay/replay.ts';
import type { ProblemView } from '../../problems/view.ts';
import { highlightedLines } from '../page/code-views.ts';
import { ReplayTimeline } from './replay-timeline.ts';

/** A line takes less time to follow than a pop. */
const SPEEDS = { line: 1.6, cell: 0.8 };

export interface CurrentLine {
  line: number;
  /** Whether the replay stands at the first wrong step. */
  isWrong: boolean;
}

/** Where the reader is in a replay, and how they are watching it. */
export interface ReplayPlace {
  position: number;
  grain: keyof typeof SPEEDS;
  showsRight: boolean;
}

/** `<checker-replay>`: a user's run in the player, with its current line and its variables. */
export class ReplayPlayer extends LitElement {
  @property({ attribute: false }) replay!: Replay;
  /** The replay opens at its step. */
  @property({ attribute: false }) finding?: Finding;
  @property({ attribute: false }) code = '';
  @property({ attribute: false }) language!: LanguageId;
  @property({ attribute: false }) view!: ProblemView;
  @property({ attribute: false }) onLine!: (current: CurrentLine | undefined) => void;
  /** Where to open in place of the finding's step. It is read only once. */
  @property({ attribute: false }) place?: ReplayPlace;
  @property({ attribute: false }) onPlace?: (place: ReplayPlace | undefined) => void;

  @state() private position = 0;
  @state() private grain: keyof typeof SPEEDS = 'line';
  @state() private showsRight = false;
  @query('ringwalk-player') private player!: RingwalkPlayer;
  #timeline!: ReplayTimeline;
  #lines: unknown[] = [];
  /** Of the lines that run, the one that needs the most room. */
  #longestLine = '';
  #state?: ReplayState;

  returnToFinding(): void {
    this.player.pause();
    this.player.seek(this.#timeline.pauses[0] ?? 0);
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.onLine(undefined);
    this.onPlace?.(undefined);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { replay, finding, code } = this;
    const opening = this.hasUpdated ? undefined : this.place;
    if (opening) [this.grain, this.showsRight] = [opening.grain, opening.showsRight];
    const isNew = changed.has('replay') || changed.has('finding');
    if (isNew || changed.has('showsRight')) {
      const right = this.showsRight ? this.view.timelineOf(replay) : undefined;
      this.#timeline = new ReplayTimeline(replay, {
        finding,
        right,
        picture: this.view.sceneOf(replay),
      });
    }
    if (isNew) {
      const lines = code.split('\n').map((line) => line.trim());
      const { pauses, lastPosition } = this.#timeline;
      this.position = Math.min(opening?.position ?? pauses[0] ?? 0, lastPosition);
      this.#lines = highlightedLines(lines.join('\n'), this.language);
      this.#longestLine = replay.recording.sites
        .map(({ line }) => lines[line - 1] ?? '')
        .reduce((longest, line) => (line.length > longest.length ? line : longest), '');
      if (!this.#timeline.grains.cell) this.grain = 'line';
    }
    this.#state = this.#timeline.stateAt(this.position);
  }

  protected override render() {
    const { grain } = this;
    const { cutShort, steps } = this.replay.recording;
    const hasTwoBoards = this.#timeline.frameAt(0, grain).boards.length > 1;
    return html`<div class="replay ${hasTwoBoards ? 'two-boards' : ''}">
      ${this.#lineView()}
      ${legendView(this.replay)}
      <ringwalk-player views="queue caption" controls="basic" .grain=${grain} .speed=${SPEEDS[grain]}
        @ringwalk-step=${this.#stepped}></ringwalk-player>
      ${variablesView(this.#state)}
      ${this.#optionsView()}
      ${cutShort ? html`<p class="aside cut-short">The recording was cut short: it shows the first ${counted(steps.length, 'step')}.</p>` : nothing}
    </div>`;
  }

  protected override firstUpdated(): void {
    // A board frames cells in the path's colour. This one has no path, and a mark is not an alarm.
    this.player.board.style.setProperty('--ringwalk-path', 'var(--ringwalk-edge)');
  }

  protected override updated(): void {
    const { player, position, grain, showsRight } = this;
    if (player.timeline !== this.#timeline) {
      // The other way round, the player would go to the position in the old timeline.
      player.timeline = this.#timeline;
      player.position = position;
    }
    this.onLine(this.#state && { line: this.#state.line, isWrong: this.#isAtFinding });
    this.onPlace?.({ position, grain, showsRight });
  }

  get #isAtFinding(): boolean {
    return this.position === this.#timeline.pauses[0];
  }

  #stepped({ detail }: CustomEvent<StepDetail>): void {
    this.position = detail.position;
  }

  /** The longest line lies unseen under the current one, so that the controls below never move. */
  #lineView() {
    const line = this.#state?.line;
    return html`<p class="current-line ${this.#isAtFinding ? 'wrong' : ''}">
      <b><span class="visually-hidden">Line </span>${line ?? '–'}</b>
      <code>${line ? this.#lines[line - 1] : nothing}</code>
      <code class="room" aria-hidden="true">${this.#longestLine}</code>
    </p>`;
  }

  #optionsView() {
    const { grains } = this.#timeline;
    const chooseGrain = (grain: keyof typeof SPEEDS) => {
      this.grain = grain;
    };
    const toggleRight = () => {
      this.showsRight = !this.showsRight;
    };
    const labels = { line: 'By line', cell: `By ${grains.cell?.label.toLowerCase()}` };
    return html`<div class="row options">
      ${grains.cell ? segmented('Step', labels, this.grain, chooseGrain) : nothing}
      <button type="button" class="button small" aria-pressed=${this.showsRight} @click=${toggleRight}>Show the right search</button>
    </div>`;
  }
}

/** Lists only what was recognised, under the user's own names. */
function legendView({ names, order, distances }: Replay) {
  const named = (words: string, name?: string) =>
    name ? html`${words} in <code>${name}</code>` : words;
  const keys = [
    order && ['current', 'current'],
    order && order !== 'recursion' && ['waiting', 'waiting'],
    order && ['taken', order === 'recursion' ? 'open call' : 'taken'],
    names.marks && ['marked', named('marked', names.marks)],
    distances.length > 0 && ['distance', named('distance', names.distances)],
  ].filter((key) => Array.isArray(key));
  // The board says the same to a screen reader.
  return html`<p class="keys" aria-hidden=${keys.length > 0}>
    ${keys.map(([look, words]) => html`<span><i class=${look}></i>${words}</span>`)}
    ${keys.length > 0 ? nothing : 'We found no queue or visited cells to draw, but you can still follow the lines and variables.'}
  </p>`;
}

/**
 * Short values come first, since they change the most and would be lost among the lists. An
 * instance with no fields is left out.
 */
function variablesView(state: ReplayState | undefined) {
  const isLong = (text: string) => /^[[{]/.test(text) || text.length > 12;
  const variables = (state?.variables ?? [])
    .filter(({ name, text }) => !(/^(self|this)$/.test(name) && text === '{}'))
    .sort((a, b) => Number(isLong(a.text)) - Number(isLong(b.text)));
  return html`<div class="variables" role="group" aria-label="Variables" tabindex="0">
    <p>Variables${state && state.depth > 1 ? `, ${state.depth} calls deep` : ''}</p>
    <dl>
      ${variables.map(
        ({ name, text, isChanged }) =>
          html`<div class="${isLong(text) ? 'long' : ''} ${isChanged ? 'changed' : ''}"><dt>${name}</dt><dd>${withWholeItems(text)}</dd></div>`,
      )}
    </dl>
  </div>`;
}

/** A line never breaks inside a short item of a list, such as a cell or a row. */
function withWholeItems(text: string): string {
  return text.replace(/[[(][^[\]()]{1,22}[\])]/g, (item) => item.replaceAll(' ', '\u00a0'));
}

define('checker-replay', ReplayPlayer);

declare global {
  interface HTMLElementTagNameMap {
    'checker-replay': ReplayPlayer;
  }
}
