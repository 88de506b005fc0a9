import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { define, icon } from '../../common/elements.ts';
import type { Engine } from '../../engine/wasm.ts';
import { playButton, positionSlider } from '../../playback/controls.ts';
import { CHAPTERS } from '../contents.ts';
import { quotedResults } from '../quoted-results.ts';
import { FigureViewer } from './figure-viewer.ts';
import { Playhead, timeText } from './playhead.ts';
import { scriptOf } from './script.ts';
import { Voice } from './voice.ts';

const ICONS = {
  close: 'M6 6l12 12M18 6L6 18',
  fullScreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  speech: 'M4 10v4h3l5 4V6l-5 4zM16 9.5a4 4 0 0 1 0 5M18.5 6.5a8 8 0 0 1 0 11',
};
const SPEEDS = [0.75, 1, 1.25, 1.5, 2];
/** A longer gap between frames means that the tab was hidden, and the film waits. */
const LONGEST_FRAME = 0.5;
/** The state of the history entry that an open film adds. */
const IN_FILM = 'film';

/** Plays the lesson's own figures in a dialog, following a script of captions. */
export class Film extends LitElement {
  @state() private isPlaying = false;
  @state() private speed = 1;
  @state() private isSpoken = false;

  readonly #playhead: Playhead;
  readonly #viewer: FigureViewer;
  readonly #voice = new Voice(() => this.requestUpdate());
  #frame = 0;
  /** Whether Tab, and not a click, put the focus where it is. */
  #isTabbing = false;

  constructor(engine: Engine) {
    super();
    this.#playhead = new Playhead(scriptOf(quotedResults(engine)));
    this.#viewer = new FigureViewer(engine);
    this.addEventListener('fullscreenchange', () => this.requestUpdate());
    // On the document, because the focus leaves the dialog when a focused figure is replaced.
    document.addEventListener('keydown', (event) => this.#pressed(event), { capture: true });
    document.addEventListener(
      'pointerdown',
      () => {
        this.#isTabbing = false;
      },
      { capture: true },
    );
    addEventListener('popstate', () => (history.state === IN_FILM ? this.open() : this.#close()));
    addEventListener('pagehide', () => this.#pause());
  }

  async open(): Promise<void> {
    await this.updateComplete;
    if (this.#dialog?.open) return;
    // The film fills the window like a page of its own, so Back should close it.
    if (history.state !== IN_FILM) history.pushState(IN_FILM, '');
    this.#isTabbing = false;
    this.#dialog?.showModal();
    this.querySelector<HTMLElement>('.film-buttons button')?.focus();
    document.documentElement.classList.add('watching');
    this.#play();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const { shot, ended } = this.#playhead;
    const index = CHAPTERS.findIndex(({ id }) => id === shot.chapter);
    return html`<dialog class="film" aria-label="The lesson as a film" @close=${this.#closed}>
      <div class="screen stack">
        <div class="film-head">
          <h2><span class="number">${index + 1}</span> ${CHAPTERS[index].title}</h2>
          ${ended ? html`<a class="button small primary" href="#your-turn" @click=${this.#goToPractice}>Your turn</a>` : nothing}
          <button type="button" class="button quiet round" aria-label="Close the film"
            @click=${this.#close}>${icon(ICONS.close)}</button>
        </div>
        <div class="viewer-area" @click=${this.#clickedFigure}>
          ${this.#viewer.element}
        </div>
        <p class="subtitle" role="status" aria-live=${this.isSpoken ? 'off' : 'polite'}>${shot.text}</p>
        ${this.#seekBar()} ${this.#buttons()}
      </div>
    </dialog>`;
  }

  #seekBar(): TemplateResult {
    const { shots, shot, time, total } = this.#playhead;
    const marks = CHAPTERS.map(({ id, title }, index) => {
      const own = shots.filter(({ chapter }) => chapter === id);
      if (own.length === 0) return nothing;
      const seconds = own.reduce((sum, other) => sum + other.seconds, 0);
      return html`<button type="button" aria-label="Chapter ${index + 1}: ${title}" title=${title}
        aria-current=${id === shot.chapter} .style=${`flex-grow: ${seconds}`}
        @click=${() => this.#seek(own[0].start)}>${index + 1} <span>${title}</span></button>`;
    });
    // A screen reader reads a focused slider at every change, so this changes once a caption.
    const described = `${timeText(this.isPlaying ? shot.start : time)} of ${timeText(total)}`;
    return html`${positionSlider(time, total, { label: 'Time', value: described }, (to) => this.#seek(to))}
      <div class="marks" role="group" aria-label="Chapters">${marks}</div>`;
  }

  #buttons(): TemplateResult {
    const { time, total } = this.#playhead;
    const toggle = (label: string, path: string, isOn: boolean, flip: () => void) =>
      html`<button type="button" class="button quiet round" aria-label=${label} title=${label}
        aria-pressed=${isOn} @click=${flip}>${icon(path)}</button>`;
    return html`<div class="film-buttons">
      ${playButton(this.isPlaying, () => this.#toggle(), 'the film')}
      <span class="time">${timeText(time)} / ${timeText(total)}</span>
      <select aria-label="Speed of the film" @change=${this.#chooseSpeed}>
        ${SPEEDS.map((speed) => html`<option value=${speed} ?selected=${speed === 1}>${speed}×</option>`)}
      </select>
      ${this.#voice.isAvailable ? toggle('Read aloud', ICONS.speech, this.isSpoken, this.#toggleSpeech) : nothing}
      ${document.fullscreenEnabled ? toggle('Full screen', ICONS.fullScreen, Boolean(document.fullscreenElement), this.#toggleFullScreen) : nothing}
    </div>`;
  }

  get #dialog(): HTMLDialogElement | null {
    return this.querySelector('dialog');
  }

  /** Space plays and pauses, unless the viewer has tabbed to a control that Space works. */
  #pressed(event: KeyboardEvent): void {
    if (!this.#dialog?.open) return;
    this.#isTabbing ||= event.key === 'Tab';
    const isForControl = this.#isTabbing && !(event.target instanceof HTMLInputElement);
    if (event.key !== ' ' || isForControl) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) this.#toggle();
  }

  #toggle(): void {
    if (this.isPlaying) this.#pause();
    else this.#play();
  }

  /** The second half of a double click on "Watch" lands here, and must not pause the film. */
  #clickedFigure({ detail: clicks }: MouseEvent): void {
    if (clicks < 2) this.#pause();
  }

  /** The practice takes the film's place in the history. */
  #goToPractice(event: Event): void {
    event.preventDefault();
    history.replaceState(null, '');
    this.#close();
    location.replace('#your-turn');
  }

  #play(): void {
    if (this.#playhead.ended) this.#playhead.seek(0);
    this.isPlaying = true;
    this.#viewer.isRunning = true;
    this.#show();
    this.#speak();
    let before = performance.now();
    const tick = () => {
      const now = performance.now();
      const { shot } = this.#playhead;
      const seconds = Math.min((now - before) / 1000, LONGEST_FRAME);
      before = now;
      this.#playhead.advance(seconds * this.speed, this.#voice.isSpeaking);
      this.#show();
      if (this.#playhead.shot !== shot) this.#speak();
      if (this.#playhead.ended) this.#pause();
      else this.#frame = requestAnimationFrame(tick);
    };
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(tick);
  }

  #pause(): void {
    cancelAnimationFrame(this.#frame);
    this.isPlaying = false;
    this.#viewer.isRunning = false;
    this.#voice.stop();
  }

  #seek(time: number): void {
    const { shot } = this.#playhead;
    this.#playhead.seek(time);
    this.#show();
    if (this.#playhead.shot !== shot) this.#speak();
  }

  #show(): void {
    this.#viewer.show(this.#playhead.shot, this.#playhead.progress);
    this.requestUpdate();
  }

  #speak(): void {
    const { text, seconds } = this.#playhead.shot;
    if (this.isSpoken && this.isPlaying) this.#voice.say(text, this.speed, seconds);
    else this.#voice.stop();
  }

  #chooseSpeed(event: Event): void {
    this.speed = Number((event.target as HTMLSelectElement).value);
  }

  #toggleSpeech(): void {
    this.isSpoken = !this.isSpoken;
    this.#speak();
  }

  #toggleFullScreen(): void {
    // A dialog itself may not go full screen. If the browser refuses, the button stays unpressed.
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : this.querySelector('.screen')?.requestFullscreen();
    change?.catch(() => this.requestUpdate());
  }

  #close(): void {
    this.#dialog?.close();
  }

  #closed(): void {
    this.#pause();
    if (document.fullscreenElement) this.#toggleFullScreen();
    document.documentElement.classList.remove('watching');
    if (history.state === IN_FILM) history.back();
  }
}

define('lesson-film', Film);
