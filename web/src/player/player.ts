import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { StrokeDetail } from '../board/events.ts';
import type { RingwalkBoard } from '../board/index.ts';
import { messageView, prefersReducedMotion } from '../common/elements.ts';
import { RingwalkError } from '../engine/errors.ts';
import { optionsOf } from '../engine/query.ts';
import type { SearchResult } from '../engine/types.ts';
import { type Engine, loadEngine } from '../engine/wasm.ts';
import { type MovedBy, Playback } from '../playback/playback.ts';
import '../practice/index.ts';
import { recordTimeline, SearchTimeline } from '../searches/search-timeline.ts';
import { positionOfStop, stopAt } from '../timeline/grains.ts';
import { type NamedPosition, resolvePosition, resolveRange } from '../timeline/named-position.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { readTextProperties } from './attributes.ts';
import type { PlayerElement, PlayerEventMap } from './element.ts';
import { keepOwnKeys } from './keys.ts';
import { OptionsElement } from './options.ts';
import { checkPractice, resolveSettings } from './settings.ts';
import { flattenedNotice, isSameSearch, SOURCE_OPTIONS, timelineFor } from './source.ts';
import { playerStyles } from './styles.ts';
import { type Decorate, Views } from './views.ts';
import { WallEditor } from './wall-editor.ts';

/** Faster than this, in steps a second, a screen reader could not finish a caption. */
const FASTEST_SPOKEN_PACE = 0.35;
const PRACTICE_PARTS = 'board,legend,controls,button,caption,prompt,answer';

/**
 * `<ringwalk-player>`. PlayerElement is its public interface. The other members serve this
 * project's own pages, and may change.
 */
export class RingwalkPlayer extends OptionsElement implements PlayerElement {
  static override styles = playerStyles;

  /** A ready-made timeline. It overrides `grid`, `example` and the element's text. */
  @property({ attribute: false }) timeline?: Timeline;
  /** Changes each scene before it is painted. */
  @property({ attribute: false }) decorate?: Decorate;
  /** Announces nothing, for a page that narrates by itself. */
  @property({ attribute: false }) silent = false;

  @state() private announcement = '';

  readonly #playback: Playback = new Playback(this, {
    track: () => this.#shown,
    grain: () => this.#settings.grain,
    speed: () => this.#settings.speed,
    moved: (movedBy) => this.#moved(movedBy),
  });
  readonly #views: Views = new Views(this, this.#playback);
  readonly #editor = new WallEditor();
  readonly #textChanges = new MutationObserver(() => this.#readAgain());
  #settings = resolveSettings({});
  #engine?: Engine;
  #loading?: Promise<void>;
  #loadError?: RingwalkError;
  #error?: RingwalkError;
  /** The timeline that the options ask for, and the one on show. They differ after an edit. */
  #unedited?: Timeline;
  #shown?: Timeline;
  #isStale = true;
  #startAt?: NamedPosition;
  /** A position that was asked for before there was a timeline to look it up in. */
  #pendingPosition?: NamedPosition;
  /** Calls made before the first timeline, which are made again once it is there. */
  #earlyCalls: (() => void)[] = [];
  /** What the last step event described. The first timeline fires none, as `ready` covers it. */
  #reported?: { timeline: Timeline; position: number };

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

  /** Undefined while an error is on show. */
  get shownTimeline(): Timeline | undefined {
    return this.#error ? undefined : this.#shown;
  }

  /** Whether a reader's edits have changed the grid. */
  get isEdited(): boolean {
    return !isSameSearch(this.#shown, this.#unedited);
  }

  get result(): SearchResult | undefined {
    return this.shownTimeline?.result;
  }

  get playing(): boolean {
    return this.#playback.isPlaying;
  }

  get lastPosition(): number {
    return this.#shown?.lastPosition ?? 0;
  }

  get position(): number {
    return this.#playback.position;
  }

  @property({ noAccessor: true })
  set position(target: NamedPosition) {
    this.#startAt = target ?? undefined;
    this.#pendingPosition = target ?? 0;
    this.requestUpdate();
    this.#flushUpdate();
  }

  play(): void {
    this.#callOrQueue(() => this.#playback.play());
  }

  pause(): void {
    this.#callOrQueue(() => this.#playback.pause());
  }

  step(count = 1): void {
    this.#callOrQueue(() => this.#playback.step(Math.trunc(count) || 0));
  }

  seek(target: NamedPosition): void {
    this.#flushUpdate();
    const timeline = this.shownTimeline;
    if (timeline) {
      this.#playback.moveTo(resolvePosition(timeline, target), 'script');
      return;
    }
    this.#earlyCalls = [];
    this.#pendingPosition = target;
    this.requestUpdate();
    this.#flushUpdate();
  }

  restart(): void {
    this.seek(0);
    this.pause();
  }

  reset(): void {
    this.#flushUpdate();
    this.renderRoot?.querySelector('ringwalk-practice')?.restart();
    if (this.#unedited instanceof SearchTimeline && this.isEdited) this.#showEdited(this.#unedited);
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
    this.#isStale ||= SOURCE_OPTIONS.some((name) => changed.has(name)) || changed.has('timeline');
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
    const timeline = this.shownTimeline;
    const run = timeline instanceof SearchTimeline ? timeline.run : undefined;
    let content: TemplateResult | undefined;
    if (this.#error) {
      content = html`<p class="error" part="error" role="alert">${messageView(this.#error.message)}</p>`;
    } else if (run && practice) {
      content = html`<ringwalk-practice .run=${run} task=${practice}
        exportparts=${PRACTICE_PARTS}></ringwalk-practice>`;
    } else if (timeline) {
      content = this.#views.render(timeline, this.#settings);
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
    const timeline = this.shownTimeline;
    if (!timeline) return;
    this.#reported ??= { timeline, position: this.position };
    for (const call of this.#earlyCalls.splice(0)) call();
    // This is deferred, so that a new grid and a seek right after it fire only one event.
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

  /** Applies options that were set a moment ago, so that a call right after them sees their effect. */
  #flushUpdate(): void {
    if (this.hasUpdated && this.isUpdatePending) this.performUpdate();
  }

  #callOrQueue(action: () => void): void {
    this.#flushUpdate();
    if (!this.#shown) this.#earlyCalls.push(action);
    action();
  }

  #followOptions(isAutoplayNew: boolean): void {
    const playback = this.#playback;
    const { loop, autoplay, practice } = this.#settings;
    const isNew = this.#isStale && this.#adoptTimeline();
    const timeline = this.#shown;
    if (!timeline) return;
    if (isNew) this.#pendingPosition ??= this.#startAt;
    if (practice && timeline instanceof SearchTimeline) checkPractice(timeline);
    playback.loop = loop === undefined ? undefined : resolveRange(timeline, loop);
    if (isNew) this.#pendingPosition ??= playback.loop?.[0];
    if (this.#pendingPosition !== undefined) {
      const position = resolvePosition(timeline, this.#pendingPosition);
      const hasMoved = !isNew && position !== playback.position;
      playback.position = position;
      this.#pendingPosition = undefined;
      if (hasMoved) queueMicrotask(() => this.#moved('script'));
    }
    if ((isNew || isAutoplayNew) && autoplay && !prefersReducedMotion()) playback.play();
  }

  /** Shows the timeline that the options ask for, and says whether that is a new one. */
  #adoptTimeline(): boolean {
    const engine = this.#engine;
    const timeline = this.timeline ?? (engine && timelineFor(engine, this, this.textContent ?? ''));
    if (!timeline) return false;
    this.#isStale = false;
    const before = this.#unedited;
    if (this.timeline ? timeline === before : isSameSearch(timeline, before)) return false;
    if (before) this.#playback.pause();
    this.#unedited = this.#shown = timeline;
    this.#playback.position = 0;
    this.announcement = '';
    return true;
  }

  #edit(stroke: StrokeDetail): void {
    const before = this.shownTimeline;
    if (!(before instanceof SearchTimeline && this.#settings.editable && this.#engine)) return;
    const { search, run } = before;
    const grid = this.#editor.apply(run.grid, stroke);
    if (grid) this.#showEdited(recordTimeline(this.#engine, search, grid, optionsOf(run)));
  }

  /** Shows the timeline of an edited grid, at the same stop as before, or still at the end. */
  #showEdited(timeline: SearchTimeline): void {
    const { grain } = this.#settings;
    const isAtEnd = this.position === this.lastPosition;
    const stop = isAtEnd ? Infinity : stopAt(this.#playback.track, grain, this.position);
    this.#shown = timeline;
    this.#playback.position = positionOfStop(timeline, grain, stop);
    if (this.position === this.lastPosition) {
      this.announcement = timeline.frameAt(this.position, grain).caption;
    }
    this.requestUpdate();
    const { grid } = timeline.run;
    const copy = { ...grid, cells: grid.cells.slice() };
    this.#emit('ringwalk-edit', { grid: copy, result: timeline.result });
  }

  #moved(movedBy: MovedBy): void {
    const { shownTimeline: timeline, position } = this;
    if (!timeline) return;
    const isSlow = movedBy === 'timer' && this.#playback.pace <= FASTEST_SPOKEN_PACE;
    const isLast = position === timeline.lastPosition;
    const hasStopped = movedBy === 'reader' || isLast || (movedBy === 'timer' && !this.playing);
    // A loop is not announced, or a screen reader would never stop talking.
    const isRepeated = movedBy === 'timer' && this.#playback.loop !== undefined;
    const isSpoken = !isRepeated && (isSlow || hasStopped);
    this.announcement = isSpoken ? timeline.frameAt(position, this.#settings.grain).caption : '';
    this.requestUpdate();
    this.#reportStep();
    if (isLast && timeline.result) this.#emit('ringwalk-finish', timeline.result);
  }

  /** Fires `ringwalk-step` if the position or the timeline has changed since the last one. */
  #reportStep(): void {
    const { shownTimeline: timeline, position } = this;
    const isKnown = timeline === this.#reported?.timeline && position === this.#reported?.position;
    if (!timeline || timeline.lastPosition === 0 || isKnown) return;
    this.#reported = { timeline, position };
    const { caption, current, waiting = 0 } = timeline.frameAt(position, this.#settings.grain);
    this.#emit('ringwalk-step', {
      position,
      caption,
      cell: current?.cell ?? null,
      distance: current?.distance ?? null,
      queueLength: waiting,
    });
  }

  #emit<Name extends keyof PlayerEventMap>(name: Name, detail: PlayerEventMap[Name]['detail']) {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }
}
