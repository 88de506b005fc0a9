import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import '../../../common/copy-button.ts';
import { define } from '../../../common/elements.ts';
import type { Engine } from '../../../engine/wasm.ts';
import { naturalHeight } from '../../../player/height.ts';
import '../../../player/index.ts';
import { InputEditor } from '../../../player/input/editor.ts';
import type { Input } from '../../../problems/input.ts';
import { readInput } from '../../../problems/read-input.ts';
import type { Showing } from '../../../problems/showing/showing.ts';
import { timelineOf } from '../../../problems/showing/timeline.ts';
import { type SharedProblem, writeProblemFragment } from '../../../share/problem-link.ts';
import { FRAME_WIDTH, frameSnippet } from '../../../share/snippets.ts';
import { positionOfStop, stopAt } from '../../../timeline/grains.ts';
import { Figure } from '../../figures/figure.ts';
import { figureName } from './names.ts';

/** A problem's player, on an input that the reader can change. A cue names one of its examples. */
export class ProblemFigure extends Figure {
  @state() private isTooLargeToShare = false;
  readonly #showing: Showing;
  readonly #isComparison: boolean;
  readonly #player = document.createElement('ringwalk-player');
  readonly #editor: InputEditor;

  constructor(engine: Engine, showing: Showing, isComparison: boolean) {
    super(engine);
    const { problem, examples, opening: [grain, stop] = ['ring', 3] } = showing;
    this.#showing = showing;
    this.#isComparison = isComparison;
    Object.assign(this.#player, isComparison ? { views: 'caption' } : { grain });
    this.#editor = new InputEditor({
      engine,
      problem,
      first: readInput(engine, problem, examples.main),
      board: this.#player.board,
      storedAs: figureName(problem.id, isComparison),
      show: (input, isWholeNew) => this.#show(input, isWholeNew),
    });
    this.addEventListener('paste', (event) => this.#editor.paste(event));
    if (!isComparison) this.#player.seek(`${grain}:${stop}`);
  }

  override perform(cue: string): void {
    this.#editor.take(this.#showing.examples[cue as keyof Showing['examples']]);
  }

  /** Throws if the link's input is not one that this figure can show. */
  open({ input, grain = 'ring', position }: SharedProblem): void {
    this.#editor.take(input);
    this.#player.grain = grain;
    this.#player.seek(position ?? 'end');
  }

  protected override render(): TemplateResult {
    return html`${this.#editor} ${this.#player}
      <div class="sharing">
        <ringwalk-copy label="Copy link" look="quiet" .text=${() => this.#link()}></ringwalk-copy>
        <ringwalk-copy label="Copy embed code" caption="Embed" look="quiet"
          .text=${() => this.#embedCode()}></ringwalk-copy>
      </div>
      ${
        this.isTooLargeToShare
          ? html`<p class="error" role="alert">This input is too large for a link. The Paste button shows it as text, which you can copy.</p>`
          : nothing
      }`;
  }

  /** A whole new input shows its answer. A changed one stays at the same stop, or at the end. */
  #show(input: Input, isWholeNew: boolean): void {
    const timeline = timelineOf(this.engine, this.#showing, input, this.#isComparison);
    const { timeline: before, position, grain } = this.#player;
    const staysPut = before && !isWholeNew && position < before.lastPosition;
    this.#player.timeline = timeline;
    // On a phone, three boards have room for their distances only without row numbers.
    this.#player.labels = !this.#isComparison && timeline.frameAt(0, grain).boards.length < 3;
    this.#player.seek(
      staysPut ? positionOfStop(timeline, grain, stopAt(before, grain, position)) : 'end',
    );
    this.isTooLargeToShare = false;
    this.dispatchEvent(new CustomEvent('figure-cue'));
  }

  async #fragment(): Promise<string | undefined> {
    const { position, lastPosition, grain } = this.#player;
    const fragment = await writeProblemFragment({
      problem: this.#showing.problem.id,
      input: this.#editor.text,
      compare: this.#isComparison || undefined,
      position: position < lastPosition ? position : undefined,
      grain,
    });
    this.isTooLargeToShare = !fragment;
    return fragment;
  }

  async #link(): Promise<string | undefined> {
    const fragment = await this.#fragment();
    return fragment && new URL(fragment, location.href).href;
  }

  async #embedCode(): Promise<string | undefined> {
    const fragment = await this.#fragment();
    const { name, title } = this.#showing.problem;
    const { language, views } = this.#player;
    const height = naturalHeight(this.#player, FRAME_WIDTH);
    const frame = { title: `${name}: ${title}`, height, resizes: true };
    const root = new URL('.', location.href).href;
    return fragment && frameSnippet(root, fragment, { language, views: views || 'none' }, frame);
  }
}

define('next-problem', ProblemFigure);
