import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { StrokeDetail } from '../board/events.ts';
import type { RingwalkBoard } from '../board/index.ts';
import { prefersReducedMotion } from '../common/elements.ts';
import { RingwalkError } from '../engine/errors.ts';
import { optionsOf } from '../engine/query.ts';
import { record } from '../engine/recording.ts';
import { distanceOf, NO_ENTRY, type Run } from '../engine/run.ts';
import type { SearchResult } from '../engine/types.ts';
import { type Engine, loadEngine } from '../engine/wasm.ts';
import { captionOf, outcomeCaption } from '../timeline/captions.ts';
import { cellOfEntry, momentAt } from '../timeline/moment.ts';
import { type Place, resolvePlace, resolveRange } from '../timeline/place.ts';
import { readTextProperties } from './attributes.ts';
import type { PlayerElement, PlayerEventMap } from './element.ts';
import { keepOwnKeys } from './keys.ts';
import { OptionsElement } from './options.ts';
import { type Mover, Playback } from './playback.ts';
import { flattenedNotice, isSameProblem, PROBLEM_OPTIONS, recordProblem } from './problem.ts';
import { resultOfRun } from './result.ts';
import { checkPracticeSize, resolveSettings } from './settings.ts';
import { playerStyles } from './styles.ts';
import { type Decorate, type Pending, Views } from './views.ts';
import { WallEditor } from './wall-editor.ts';

/** Faster than this, in steps a second, a screen reader could not finish a caption. */
const FASTEST_SPOKEN_PACE = 0.35;
const PRACTICE_PARTS = 'board,legend,controls,button,caption,prompt,answer';

/**
 * `<ringwalk-player>`. PlayerElement is what it promises to everyone. The other members serve this
 * project's own pages, and may change.
 */
export class RingwalkPlayer extends OptionsElement implements PlayerElement {
  static override styles = playerStyles;

  /** A run recorded elsewhere, such as in a worker. It outranks every other source. */
  @property({ attribute: false }) run?: Run;
  /** Shown in place of the run while another is on its way. */
  @property({ attribute: false }) pending?: Pending;
  /** Changes each scene before it is painted. */
  @property({ attribute: false }) decorate?: Decorate;
  /** Announces nothing, for a page that narrates by itself. */
  @property({ attribute: false }) silent = false;

  @state() private announcement = '';

  readonly #playback: Playback = new Playback(
    this,
    () => this.#settings,
    (mover) => this.#moved(mover),
  );
  readonly #views: Views = new Views(this, this.#playback);
  readonly #editor = new WallEditor();
  readonly #textChanges = new MutationObserver(() => this.#readAgain());
  #settings = resolveSettings({});
  #engine?: Engine;
  #loading?: Promise<void>;
  #loadError?: RingwalkError;
  #error?: RingwalkError;
  /** The run that the options ask for. Readers' edits change the playback's, and not this. */
  #asked?: Run;
  #isStale = true;
  #startAt?: Place;
  /** A place asked for before there was a run to find it in. */
  #wanted?: Place;
  /** Calls made before the first run, which are made again once it is there. */
  #earlyCalls: (() => void)[] = [];
  /** What the page last heard of. It hears nothing of the first run, for which it has `ready`. */
  #reported?: { run: Run; position: number };

  constructor() {
    super();
    this.board.addEventListener('board-stroke', ({ detail }) => this.#edit(detail));
  }

  get board(): RingwalkBoard {
    return this.#views.board;
  }

  get ready(): Promise<void> {
    return this.#settled();
  }

  /** The run that is on show. */
  get shownRun(): Run | undefined {
    return this.#error ? undefined : this.#playback.run;
  }

  /** Whether a reader's edits have changed the grid. */
  get isEdited(): boolean {
    const { run } = this.#playback;
    return run !== this.#asked && !(run && this.#asked && isSameProblem(run, this.#asked));
  }

  get result(): SearchResult | undefined {
    return this.shownRun && resultOfRun(this.shownRun);
  }

  get playing(): boolean {
    return this.#playback.isPlaying;
  }

  get lastPosition(): number {
    return this.#playback.lastPosition;
  }

  get position(): number {
    return this.#playback.position;
  }

  @property({ noAccessor: true })
  set position(place: Place) {
    this.#startAt = place ?? undefined;
    this.#wanted = place ?? 0;
    this.requestUpdate();
    this.#catchUp();
  }

  play(): void {
    this.#call(() => this.#playback.play());
  }

  pause(): void {
    this.#call(() => this.#playback.pause());
  }

  step(count = 1): void {
    this.#call(() => this.#playback.step(Math.trunc(count) || 0));
  }

  seek(place: Place): void {
    this.#catchUp();
    const run = this.shownRun;
    if (run) {
      this.#playback.moveTo(resolvePlace(run, place), 'script');
      return;
    }
    this.#earlyCalls = [];
    this.#wanted = place;
    this.requestUpdate();
    this.#catchUp();
  }

  restart(): void {
    this.seek(0);
    this.pause();
  }

  reset(): void {
    this.#catchUp();
    this.renderRoot?.querySelector('ringwalk-practice')?.restart();
    if (this.#asked && this.isEdited) this.#showEdited(this.#asked);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#textChanges.observe(this, { childList: true, characterData: true, subtree: true });
    this.#loading ??= this.#load();
    this.#readAgain();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#textChanges.disconnect();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    readTextProperties(this);
    this.#isStale ||= PROBLEM_OPTIONS.some((name) => changed.has(name)) || changed.has('run');
    const before = this.#error;
    this.#error = this.#loadError;
    try {
      this.#settings = resolveSettings(this);
      this.#followOptions(changed.has('autoplay'));
    } catch (error) {
      if (!(error instanceof RingwalkError)) throw error;
      this.#error = error;
    }
    if (this.#error) this.#playback.pause();
    if (this.#error && this.#error.message !== before?.message) {
      const error = this.#error;
      queueMicrotask(() => this.#emit('ringwalk-error', error));
    }
    if (changed.has('editable') && (this.editable || changed.get('editable'))) {
      this.board.drawable = this.#settings.editable;
    }
  }

  protected override render(): TemplateResult {
    const { theme, practice } = this.#settings;
    const run = this.shownRun;
    let content: TemplateResult | undefined;
    if (this.#error) {
      content = html`<p class="error" part="error" role="alert">${this.#error.message}</p>`;
    } else if (run && practice) {
      content = html`<ringwalk-practice .run=${run} task=${practice}
        exportparts=${PRACTICE_PARTS}></ringwalk-practice>`;
    } else if (run || this.pending) {
      content = this.#views.render(this.#settings);
    }
    const notice = run && flattenedNotice(this.grid, run);
    return html`<div class="theme ${theme}">
      <div class="frame" part="frame" ?hidden=${!content} @keydown=${keepOwnKeys}>
        ${notice && html`<p class="grid-notice" part="notice" role="note">${notice}</p>`}
        ${content}
        ${this.silent ? nothing : html`<p class="visually-hidden" role="status">${this.announcement}</p>`}
      </div>
    </div>`;
  }

  protected override updated(): void {
    this.#views.rendered(this.renderRoot);
    const run = this.shownRun;
    if (!run) return;
    this.#reported ??= { run, position: this.position };
    for (const call of this.#earlyCalls.splice(0)) call();
    // Later, so that a new grid and a seek right after it make one event.
    queueMicrotask(() => this.#reportStep());
  }

  #readAgain(): void {
    this.#isStale = true;
    this.requestUpdate();
  }

  async #load(): Promise<void> {
    // A plain script defines the element before the parser has reached the grid in its text.
    if (document.readyState === 'loading') {
      await new Promise((resolve) =>
        document.addEventListener('readystatechange', resolve, { once: true }),
      );
    }
    try {
      this.#engine = await loadEngine();
    } catch (error) {
      this.#loadError = error as RingwalkError;
    }
    this.requestUpdate();
  }

  async #settled(): Promise<void> {
    // The first update waits until the element is in a document, which also starts the loading.
    await this.updateComplete;
    await this.#loading;
    if (this.#textChanges.takeRecords().length > 0) this.#readAgain();
    await this.updateComplete;
    if (this.#error) throw this.#error;
  }

  /** Applies options that were set a moment ago, so that a call right after them sees their run. */
  #catchUp(): void {
    if (this.hasUpdated && this.isUpdatePending) this.performUpdate();
  }

  #call(action: () => void): void {
    this.#catchUp();
    if (!this.#playback.run) this.#earlyCalls.push(action);
    action();
  }

  #followOptions(isAutoplayNew: boolean): void {
    const playback = this.#playback;
    const { loop, autoplay, practice } = this.#settings;
    const isNewRun = this.#isStale && this.#takeRun();
    const { run } = playback;
    if (!run) return;
    if (isNewRun) this.#wanted ??= this.#startAt;
    if (practice) checkPracticeSize(run.grid);
    playback.loop = loop === undefined ? undefined : resolveRange(run, loop);
    if (isNewRun) this.#wanted ??= playback.loop?.[0];
    if (this.#wanted !== undefined) {
      const position = resolvePlace(run, this.#wanted);
      const hasMoved = !isNewRun && position !== playback.position;
      playback.position = position;
      this.#wanted = undefined;
      if (hasMoved) queueMicrotask(() => this.#moved('script'));
    }
    if ((isNewRun || isAutoplayNew) && autoplay && !prefersReducedMotion()) playback.play();
  }

  /** Whether the options now ask for another run, which the playback then has. */
  #takeRun(): boolean {
    const engine = this.pending ? undefined : this.#engine;
    const run = this.run ?? (engine && recordProblem(engine, this, this.textContent ?? ''));
    if (!run) return false;
    this.#isStale = false;
    const before = this.#asked;
    if (before && (this.run ? run === before : isSameProblem(run, before))) return false;
    if (before) this.#playback.pause();
    this.#asked = run;
    this.#playback.run = run;
    this.#playback.position = 0;
    this.announcement = '';
    return true;
  }

  #edit(stroke: StrokeDetail): void {
    const before = this.shownRun;
    const grid = before && this.#settings.editable && this.#editor.apply(before.grid, stroke);
    if (!grid || !this.#engine) return;
    this.#showEdited(record(this.#engine, grid, optionsOf(before)));
  }

  #showEdited(run: Run): void {
    this.#playback.replace(run);
    if (this.position === this.lastPosition) this.announcement = outcomeCaption(run);
    this.requestUpdate();
    const copy = { ...run.grid, cells: run.grid.cells.slice() };
    this.#emit('ringwalk-edit', { grid: copy, result: resultOfRun(run) });
  }

  #moved(mover: Mover): void {
    const run = this.shownRun;
    if (!run) return;
    const moment = momentAt(run, this.position);
    const { isLast } = moment;
    const isSlow = mover === 'clock' && this.#playback.pace <= FASTEST_SPOKEN_PACE;
    // A loop would repeat itself for ever.
    const isRepeated = mover === 'clock' && this.#playback.loop !== undefined;
    const isSpoken = !isRepeated && (mover === 'reader' || isSlow || isLast);
    this.announcement = isSpoken ? captionOf(run, moment, this.#settings.grain) : '';
    this.requestUpdate();
    this.#reportStep();
    if (isLast) this.#emit('ringwalk-finish', resultOfRun(run));
  }

  /** Tells the page what is on show, if that is another position or another run. */
  #reportStep(): void {
    const { shownRun: run, position } = this;
    if (!run || (run === this.#reported?.run && position === this.#reported.position)) return;
    this.#reported = { run, position };
    const moment = momentAt(run, position);
    const { current } = moment;
    this.#emit('ringwalk-step', {
      position,
      caption: captionOf(run, moment, this.#settings.grain),
      cell: current === NO_ENTRY ? null : cellOfEntry(run, current),
      distance: current === NO_ENTRY ? null : distanceOf(run, current),
      queueLength: moment.queued - moment.popped,
    });
  }

  #emit<Name extends keyof PlayerEventMap>(name: Name, detail: PlayerEventMap[Name]['detail']) {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }
}
