import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { define, icon } from '../../common/elements.ts';
import type { Engine } from '../../engine/wasm.ts';
import { CHAPTERS, chapterNumber } from '../contents.ts';
import { factsOf } from '../facts.ts';
import { ICONS } from '../icons.ts';
import { Clock, timeText } from './clock.ts';
import { scriptOf } from './script.ts';
import { Stage } from './stage.ts';
import { Voice } from './voice.ts';

const SPEEDS = [0.75, 1, 1.25, 1.5, 2];
/** A longer gap between frames means that the tab was hidden, and the film waits. */
const LONGEST_FRAME = 0.5;
/** The state of the history entry that an open film adds. */
const IN_FILM = 'film';

/** Watch mode: the lesson's own figures, driven by a script and a clock, in a dialog. */
export class Film extends LitElement {
  @state() private isPlaying = false;
  @state() private speed = 1;
  @state() private isSpoken = false;
  @state() private isFullScreen = false;

  readonly #clock: Clock;
  readonly #stage: Stage;
  readonly #voice = new Voice(() => this.requestUpdate());
  #frame = 0;
  /** Whether Tab, and not a click, put the focus where it is. */
  #isTabbing = false;

  constructor(engine: Engine) {
    super();
    this.#clock = new Clock(scriptOf(factsOf(engine)));
    this.#stage = new Stage(engine);
    this.addEventListener('fullscreenchange', () => {
      this.isFullScreen = document.fullscreenElement !== null;
    });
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
    document.documentElement.classList.add('watching');
    this.#play();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const { beat, ended } = this.#clock;
    const number = chapterNumber(beat.chapter);
    return html`<dialog class="film" aria-label="The lesson as a film" @close=${this.#closed}>
      <div class="screen">
        <div class="film-head">
          <h2><span class="number">${number}</span> ${CHAPTERS[number - 1].title}</h2>
          ${ended ? html`<a class="button small primary" href="#your-turn" @click=${this.#goToPractice}>Your turn</a>` : nothing}
          <button type="button" class="button quiet round" aria-label="Close the film"
            @click=${this.#close}>${icon(ICONS.close)}</button>
        </div>
        <div class="stage-room" @click=${this.#clickedFigure}>
          ${this.#stage.element}
        </div>
        <p class="subtitle" role="status" aria-live=${this.isSpoken ? 'off' : 'polite'}>${beat.text}</p>
        ${this.#seekBar()} ${this.#buttons()}
      </div>
    </dialog>`;
  }

  #seekBar(): TemplateResult {
    const { beats, beat, time, total } = this.#clock;
    const marks = CHAPTERS.map(({ id, title }, index) => {
      const own = beats.filter(({ chapter }) => chapter === id);
      if (own.length === 0) return nothing;
      const seconds = own.reduce((sum, other) => sum + other.seconds, 0);
      return html`<button type="button" aria-label="Chapter ${index + 1}: ${title}" title=${title}
        aria-current=${id === beat.chapter} .style=${`flex-grow: ${seconds}`}
        @click=${() => this.#seek(own[0].start)}>${index + 1} <span>${title}</span></button>`;
    });
    // Told by the caption, not by the second: a focused slider is read out at every change.
    const told = `${timeText(this.isPlaying ? beat.start : time)} of ${timeText(total)}`;
    return html`<input type="range" max=${total} .value=${live(String(Math.floor(time)))}
        aria-label="Time" aria-valuetext=${told} .style=${`--filled: ${(100 * time) / total}%`}
        @input=${(event: Event) => this.#seek((event.target as HTMLInputElement).valueAsNumber)} />
      <div class="marks" role="group" aria-label="Chapters">${marks}</div>`;
  }

  #buttons(): TemplateResult {
    const { time, total, ended } = this.#clock;
    const action = this.isPlaying ? 'pause' : ended ? 'again' : 'play';
    const name = { pause: 'Pause the film', again: 'Watch again', play: 'Play the film' }[action];
    const toggle = (label: string, path: string, isOn: boolean, flip: () => void) =>
      html`<button type="button" class="button quiet round" aria-label=${label} title=${label}
        aria-pressed=${isOn} @click=${flip}>${icon(path)}</button>`;
    return html`<div class="film-buttons">
      <button type="button" class="button primary round" autofocus aria-label=${name}
        @click=${this.isPlaying ? this.#pause : this.#play}>
        ${icon(ICONS[action], action === 'again' ? 'outline' : 'solid')}
      </button>
      <span class="time">${timeText(time)} / ${timeText(total)}</span>
      <select aria-label="Speed of the film" @change=${this.#chooseSpeed}>
        ${SPEEDS.map((speed) => html`<option value=${speed} ?selected=${speed === 1}>${speed}×</option>`)}
      </select>
      ${this.#voice.isAvailable ? toggle('Read aloud', ICONS.speech, this.isSpoken, this.#toggleSpeech) : nothing}
      ${document.fullscreenEnabled ? toggle('Full screen', ICONS.fullScreen, this.isFullScreen, this.#toggleFullScreen) : nothing}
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
    if (event.repeat) return;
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
    if (this.#clock.ended) this.#clock.seek(0);
    this.isPlaying = true;
    this.#stage.isRunning = true;
    this.#show();
    this.#speak();
    let before = performance.now();
    const tick = () => {
      const now = performance.now();
      const { beat } = this.#clock;
      const seconds = Math.min((now - before) / 1000, LONGEST_FRAME);
      before = now;
      this.#clock.advance(seconds * this.speed, this.#voice.isSpeaking);
      this.#show();
      if (this.#clock.beat !== beat) this.#speak();
      if (this.#clock.ended) this.#pause();
      else this.#frame = requestAnimationFrame(tick);
    };
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(tick);
  }

  #pause(): void {
    cancelAnimationFrame(this.#frame);
    this.isPlaying = false;
    this.#stage.isRunning = false;
    this.#voice.stop();
  }

  #seek(time: number): void {
    const { beat } = this.#clock;
    this.#clock.seek(time);
    this.#show();
    if (this.#clock.beat !== beat) this.#speak();
  }

  #show(): void {
    this.#stage.show(this.#clock.beat, this.#clock.progress);
    this.requestUpdate();
  }

  #speak(): void {
    const { text, seconds } = this.#clock.beat;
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
    const change = this.isFullScreen
      ? document.exitFullscreen()
      : this.querySelector('.screen')?.requestFullscreen();
    change?.catch(() => this.requestUpdate());
  }

  #close(): void {
    this.#dialog?.close();
  }

  #closed(): void {
    this.#pause();
    if (this.isFullScreen) this.#toggleFullScreen();
    document.documentElement.classList.remove('watching');
    if (history.state === IN_FILM) history.back();
  }
}

define('lesson-film', Film);
