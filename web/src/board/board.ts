import { html, LitElement, type PropertyValues } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { prefersReducedMotion, stylesOf } from '../common/elements.ts';
import { type Size, sameCell } from '../engine/grid.ts';
import type { Cell } from '../engine/types.ts';
import type { Palette } from '../theme/palette.ts';
import type { Scene } from '../timeline/scene.ts';
import styles from './board.css?inline';
import { CanvasController } from './canvas-controller.ts';
import { CanvasSurface } from './canvas-surface.ts';
import { probesView, readProbes } from './color-probes.ts';
import { describeCell, describeScene } from './describe.ts';
import type { BoardEvents } from './events.ts';
import { clampCell, listenToKeyboard } from './keyboard-input.ts';
import { isSameProgress, type Transition, transitionBetween } from './motion.ts';
import { paintScene, SMALLEST_SHAPE } from './paint.ts';
import { listenToPointer } from './pointer-input.ts';
import { Raster } from './raster.ts';
import {
  centreOf,
  clampView,
  fitView,
  type Point,
  panToCell,
  panView,
  sizerOf,
  type View,
  zoomView,
} from './view.ts';

const LONG_LINE = 2 ** 20;

/**
 * `<ringwalk-board>` paints a Scene, and reports what the reader does to it: see BoardEvents. Its
 * height follows the grid, up to `--ringwalk-board-height`, unless CSS gives it one.
 */
export class RingwalkBoard extends LitElement {
  static override styles = stylesOf(styles);

  @property({ attribute: false }) scene?: Scene;
  /** The accessible name. */
  @property() label = 'Grid';
  /** Shows row and column numbers. */
  @property({ type: Boolean }) labels = false;
  /** Makes the board a plain picture, which takes no focus and fires no events. */
  @property({ type: Boolean }) still = false;
  /** Makes presses and drags fire `board-stroke` instead of `board-pick`. */
  @property({ type: Boolean, reflect: true }) drawable = false;
  /** Whether a pick does anything. If not, Space and Enter are left to the page. */
  @property({ attribute: false }) pickable = true;
  /** Allows panning and zooming. A touch that begins on the board then never scrolls the page. */
  @property({ type: Boolean, reflect: true }) zoomable = false;
  /** The time until the next scene, within which a transition must end. */
  stepMs = Infinity;
  /** What a screen reader says of the cell under the cursor. */
  describe: (scene: Scene, cell: Cell) => string = describeCell;

  @state() private spoken = '';
  @query('canvas') private canvas!: HTMLCanvasElement | null;
  @query('.field') private field!: HTMLElement;
  @query('.probes') private probes!: HTMLElement;

  readonly #controller = new CanvasController(this, () => this.#draw());
  #raster = new Raster();
  #surface?: CanvasSurface;
  /** The reader's zoom, which lasts for as long as the grid keeps its size. */
  #zoom?: Size & Pick<View, 'cell' | 'left' | 'top'>;
  #cursor: Cell = [0, 0];
  #transition?: Transition;
  #pointed?: Cell;
  #paintedRun?: WeakRef<Int32Array>;
  #showsCursor = false;

  /** The cell that the keyboard acts on. */
  get cursor(): Cell {
    return this.scene ? clampCell(this.scene.grid, this.#cursor) : this.#cursor;
  }

  /** The colours and font that the board is painted with. */
  get palette(): Palette {
    return readProbes(this.probes);
  }

  /** Undefined until there is something on screen. */
  layout(): { view: View; size: Size } | undefined {
    const { width, height } = this.#controller;
    if (!this.scene || width === 0 || height === 0) return undefined;
    const size = this.scene.grid;
    const fitted = fitView(size, width, height, this.labels);
    const zoom = this.#zoom;
    if (zoom?.rows === size.rows && zoom.cols === size.cols && zoom.cell > fitted.cell) {
      return { view: clampView({ ...fitted, ...zoom }, size), size };
    }
    this.#zoom = undefined;
    return { view: fitted, size };
  }

  /** Paints again after the scene's cells were changed in place. */
  invalidate(): void {
    this.#raster = new Raster();
    this.requestUpdate();
  }

  zoomBy(factor: number, about?: Point): void {
    this.#changeView((view, size) => {
      const middle: Point = [view.width / 2, view.height / 2];
      const cursor = this.#showsCursor ? centreOf(view, this.cursor) : undefined;
      return zoomView(view, size, factor, about ?? cursor ?? middle);
    });
  }

  /** Returns whether the view moved. */
  panBy(shift: Point): boolean {
    return this.#changeView((view, size) => panView(view, size, shift));
  }

  reveal(cell: Cell): void {
    this.#changeView((view, size) => panToCell(view, size, cell));
  }

  fit(): void {
    this.zoomBy(0);
  }

  point(cell: Cell | undefined): void {
    if (sameCell(cell, this.#pointed)) return;
    this.#pointed = cell;
    this.emit('board-point', { cell });
  }

  emit<Name extends keyof BoardEvents>(name: Name, detail: BoardEvents[Name]): void {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }

  override focus(options?: FocusOptions): void {
    this.field?.focus(options);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#raster = new Raster();
    this.#surface = undefined;
    // Browsers are slow to collect a canvas's memory, and iOS has little of it.
    if (this.canvas) this.canvas.width = 0;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const [before, after] = [changed.get('scene'), this.scene];
    if (!before || !after || isSameProgress(before, after)) return;
    this.#transition = prefersReducedMotion()
      ? undefined
      : transitionBetween(before, after, this.stepMs);
  }

  protected override render() {
    const { scene, spoken, still } = this;
    const sizer = scene && sizerOf(scene.grid, this.labels);
    const action = this.drawable ? ' Space changes a cell; Shift with arrows draws.' : '';
    return html`
      <div
        class="sizer"
        .style=${sizer ? `--aspect:${sizer.aspect};--largest:${sizer.largestHeight}px` : ''}
      ></div>
      <div
        class="field"
        role=${still ? 'img' : 'application'}
        aria-label=${this.label}
        aria-describedby="description"
        tabindex=${still ? -1 : 0}
        @focus=${this.#focused}
        @blur=${this.#blurred}
      >
        <canvas aria-hidden="true"></canvas>
      </div>
      <p id="description" hidden>
        ${scene && describeScene(scene)}${still ? '' : ` Arrow keys visit the cells.${action}`}
      </p>
      <p class="visually-hidden" aria-live="polite">${spoken}</p>
      ${probesView(() => this.#controller.markDirty())}
    `;
  }

  protected override firstUpdated(): void {
    listenToPointer(this, this.field);
    listenToKeyboard(this, this.field, (cell) => this.#visit(cell));
    this.#cursor = this.scene?.start ?? this.#cursor;
    // The keyboard's cursor continues from the cell that was last clicked.
    this.field.addEventListener('pointerup', () => {
      this.#cursor = this.#pointed ?? this.#cursor;
      this.#controller.markDirty();
    });
  }

  protected override updated(): void {
    this.#controller.markDirty();
  }

  #visit(cell: Cell): void {
    this.#cursor = cell;
    this.#showsCursor = true;
    this.reveal(cell);
    this.point(cell);
    // Waiting a frame gives the board's owner time to send the scene that the key led to.
    requestAnimationFrame(() => {
      if (this.scene && this.#showsCursor) this.spoken = this.describe(this.scene, this.cursor);
    });
    this.#controller.markDirty();
  }

  #focused(): void {
    if (!this.still && this.field.matches(':focus-visible')) this.#visit(this.cursor);
  }

  #blurred(): void {
    this.#showsCursor = false;
    this.spoken = '';
    this.point(undefined);
    this.#controller.markDirty();
  }

  /** Changes the view, and says whether that made a difference. */
  #changeView(change: (view: View, size: Size) => View): boolean {
    const layout = this.layout();
    if (!layout || !this.zoomable) return false;
    const { view, size } = layout;
    const { cell, left, top } = change(view, size);
    this.#zoom = { rows: size.rows, cols: size.cols, cell, left, top };
    const next = this.layout()?.view;
    if (next?.cell === view.cell && next.left === view.left && next.top === view.top) return false;
    this.#controller.markDirty();
    this.emit('board-view', undefined);
    return true;
  }

  #draw(): void {
    const view = this.layout()?.view;
    const context = this.canvas?.getContext('2d');
    if (!context) return;
    this.#surface ??= new CanvasSurface(context);
    this.#surface.reset(this.#controller.width, this.#controller.height, this.#controller.scale);
    if (!this.scene || !view) return;
    // A legend beside the board must show the colours that are in use.
    this.toggleAttribute('data-dots', view.cell < SMALLEST_SHAPE);
    const motion = this.#transition?.();
    const cursor = this.#showsCursor ? this.cursor : undefined;
    const options = { motion, raster: this.#raster, cursor };
    const { scene } = this;
    // Sampling a new run and painting a very long line are both slow, so they get a frame each.
    const hasLongLine = scene.lines?.some((line) => line.cells.length > LONG_LINE);
    const defersLines = hasLongLine && scene.marks?.entryOf !== this.#paintedRun?.deref();
    this.#paintedRun = scene.marks && new WeakRef(scene.marks.entryOf);
    const shown = defersLines ? { ...scene, lines: [] } : scene;
    paintScene(this.#surface, shown, view, this.palette, options);
    if (motion || defersLines) this.#controller.markDirty();
  }
}
