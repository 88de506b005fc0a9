import { contains } from '../engine/grid.ts';
import type { Cell } from '../engine/types.ts';
import { type BoardControls, cellsAlong, press } from './controls.ts';
import { between } from './surface.ts';
import { cellUnder, centreOf, type Point } from './view.ts';

interface StrokeGesture {
  kind: 'stroke';
  last: Cell;
  /** The pointer's offset from the centre of a dragged handle, so that the handle does not jump. */
  grip: Point;
}

type Gesture =
  { kind: 'press'; origin: Point } | StrokeGesture | { kind: 'pan' } | { kind: 'pinch' };

/** How far a pointer may slip, in CSS pixels, and still make a click. */
const CLICK_TOLERANCE = 8;
/** How far from its centre a handle can be grabbed. On small cells its marker covers many. */
const HANDLE_REACH = 9;
const FINGER_REACH = 14;

/** Turns mouse, pen and touch into pointing, picks, strokes, pans and zooms. */
export class PointerInput {
  readonly #board: BoardControls;
  readonly #target: HTMLElement;
  readonly #pointers = new Map<number, Point>();
  #gesture?: Gesture;

  constructor(board: BoardControls, target: HTMLElement) {
    this.#board = board;
    this.#target = target;
    target.addEventListener('pointerdown', (event) => this.#down(event));
    target.addEventListener('pointermove', (event) => this.#move(event));
    target.addEventListener('pointerup', (event) => this.#up(event));
    target.addEventListener('pointercancel', (event) => this.#up(event));
    target.addEventListener('pointerleave', (event) => {
      // A finger cannot hover, so the cell that it tapped stays pointed at.
      if (event.pointerType !== 'touch') board.point(undefined);
    });
    target.addEventListener('wheel', (event) => this.#wheel(event), { passive: false });
  }

  #down(event: PointerEvent): void {
    const board = this.#board;
    const isMiddleButton = event.button === 1 && board.zoomable;
    if (event.button !== 0 && !isMiddleButton) return;
    const point = this.#pointOf(event);
    if (event.isPrimary) this.#pointers.clear();
    this.#pointers.set(event.pointerId, point);
    if (event.isTrusted) this.#target.setPointerCapture(event.pointerId);

    if (this.#pointers.size > 1) {
      this.#endStroke('cancel');
      this.#gesture = board.zoomable ? { kind: 'pinch' } : undefined;
      return;
    }
    if (isMiddleButton) {
      event.preventDefault();
      this.#gesture = { kind: 'pan' };
      return;
    }
    const handle = this.#handleAt(point, event);
    const cell = handle?.cell ?? this.#cellAt(point);
    // Inside an article a finger must be able to scroll, so there it can only tap.
    const canStroke = board.drawable && (event.pointerType !== 'touch' || board.zoomable);
    if (cell && canStroke) {
      this.#gesture = { kind: 'stroke', last: cell, grip: handle?.grip ?? [0, 0] };
      board.emit('board-stroke', { phase: 'start', cells: [cell] });
    } else {
      this.#gesture = { kind: 'press', origin: point };
    }
  }

  #move(event: PointerEvent): void {
    const point = this.#pointOf(event);
    const previous = this.#pointers.get(event.pointerId);
    if (event.pointerType !== 'touch') {
      this.#board.point(this.#handleAt(point, event)?.cell ?? this.#cellAt(point));
    }
    if (!previous) return;
    this.#pointers.set(event.pointerId, point);

    const gesture = this.#gesture;
    if (gesture?.kind === 'stroke') {
      const samples = event.getCoalescedEvents?.() ?? [];
      this.#stroke(gesture, [...samples.map((sample) => this.#pointOf(sample)), point]);
    } else if (gesture?.kind === 'pinch') {
      const other = [...this.#pointers].find(([id]) => id !== event.pointerId);
      if (other) this.#pinch(other[1], previous, point);
    } else if (gesture?.kind === 'pan') {
      this.#board.panBy(difference(point, previous));
    } else if (gesture && Math.hypot(...difference(point, gesture.origin)) > CLICK_TOLERANCE) {
      this.#gesture = { kind: 'pan' };
      this.#board.panBy(difference(point, gesture.origin));
    }
  }

  #up(event: PointerEvent): void {
    if (!this.#pointers.delete(event.pointerId)) return;
    const cell = this.#gesture?.kind === 'press' && this.#cellAt(this.#gesture.origin);
    if (cell && event.type === 'pointerup') {
      this.#board.point(cell);
      press(this.#board, cell);
    }
    // The keyboard continues from the pointed cell, which in Firefox may lag behind the stroke.
    if (this.#gesture?.kind === 'stroke') this.#board.point(this.#gesture.last);
    this.#endStroke('end');
    this.#gesture = this.#pointers.size > 0 ? { kind: 'pan' } : undefined;
  }

  #stroke(stroke: StrokeGesture, points: Point[]): void {
    const layout = this.#board.layout();
    if (!layout) return;
    const crossed = points.flatMap((point) => {
      const from = stroke.last;
      stroke.last = cellUnder(layout.view, difference(point, stroke.grip));
      return cellsAlong(from, stroke.last);
    });
    const cells = crossed.filter((cell) => contains(layout.size, cell));
    if (cells.length > 0) this.#board.emit('board-stroke', { phase: 'move', cells });
  }

  #endStroke(phase: 'end' | 'cancel'): void {
    if (this.#gesture?.kind === 'stroke') this.#board.emit('board-stroke', { phase, cells: [] });
  }

  #pinch(fixedFinger: Point, from: Point, to: Point): void {
    const spread = (finger: Point) => Math.max(Math.hypot(...difference(finger, fixedFinger)), 1);
    const [before, after] = [between(fixedFinger, from, 0.5), between(fixedFinger, to, 0.5)];
    this.#board.zoomBy(spread(to) / spread(from), before);
    this.#board.panBy(difference(after, before));
  }

  /** A touchpad's pinch arrives as Ctrl and wheel. A wheel that cannot pan scrolls the page. */
  #wheel(event: WheelEvent): void {
    if (!this.#board.zoomable) return;
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 16;
    if (event.ctrlKey || event.metaKey) {
      const turn = Math.min(Math.max(event.deltaY * unit, -40), 40);
      this.#board.zoomBy(Math.exp(-turn / 100), this.#pointOf(event));
    } else if (!this.#board.panBy([-event.deltaX * unit, -event.deltaY * unit])) {
      return;
    }
    event.preventDefault();
  }

  /** The event's point in the view. It is scaled, because a slide may be scaled by CSS. */
  #pointOf({ clientX, clientY }: MouseEvent): Point {
    const box = this.#target.getBoundingClientRect();
    const { width, height } = this.#board.layout()?.view ?? box;
    return [
      ((clientX - box.left) / box.width) * width,
      ((clientY - box.top) / box.height) * height,
    ];
  }

  /** The nearest start or goal marker within reach, where markers are larger than their cells. */
  #handleAt(point: Point, { pointerType }: PointerEvent): { cell: Cell; grip: Point } | undefined {
    const { scene, drawable } = this.#board;
    const view = this.#board.layout()?.view;
    const reach = pointerType === 'touch' ? FINGER_REACH : HANDLE_REACH;
    if (!view || !drawable || !scene?.handles || view.cell >= 2 * HANDLE_REACH) return undefined;
    return [scene.start, scene.goal]
      .flatMap((cell) => (cell ? { cell, grip: difference(point, centreOf(view, cell)) } : []))
      .filter(({ grip }) => grip.every((length) => Math.abs(length) <= reach))
      .sort((a, b) => Math.hypot(...a.grip) - Math.hypot(...b.grip))[0];
  }

  #cellAt(point: Point): Cell | undefined {
    const layout = this.#board.layout();
    const cell = layout && cellUnder(layout.view, point);
    return cell && contains(layout.size, cell) ? cell : undefined;
  }
}

function difference([x0, y0]: Point, [x1, y1]: Point): Point {
  return [x0 - x1, y0 - y1];
}
