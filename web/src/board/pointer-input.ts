import { contains } from '../engine/grid.ts';
import type { Cell } from '../engine/types.ts';
import type { RingwalkBoard } from './board.ts';
import { cellsAlong, press } from './controls.ts';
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
export function listenToPointer(board: RingwalkBoard, target: HTMLElement): void {
  const pointers = new Map<number, Point>();
  let gesture: Gesture | undefined;
  target.addEventListener('pointerdown', down);
  target.addEventListener('pointermove', move);
  target.addEventListener('pointerup', up);
  target.addEventListener('pointercancel', up);
  target.addEventListener('pointerleave', (event) => {
    // A finger cannot hover, so the cell that it tapped stays pointed at.
    if (event.pointerType !== 'touch') board.point(undefined);
  });
  target.addEventListener('wheel', wheel, { passive: false });

  function down(event: PointerEvent): void {
    const isMiddleButton = event.button === 1 && board.zoomable;
    if (event.button !== 0 && !isMiddleButton) return;
    const point = pointOf(event);
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, point);
    if (event.isTrusted) target.setPointerCapture(event.pointerId);

    if (pointers.size > 1) {
      endStroke('cancel');
      gesture = board.zoomable ? { kind: 'pinch' } : undefined;
      return;
    }
    if (isMiddleButton) {
      event.preventDefault();
      gesture = { kind: 'pan' };
      return;
    }
    const handle = handleAt(point, event);
    const cell = handle?.cell ?? cellAt(point);
    // Inside an article a finger must be able to scroll, so there it can only tap.
    const canStroke = board.drawable && (event.pointerType !== 'touch' || board.zoomable);
    if (cell && canStroke) {
      gesture = { kind: 'stroke', last: cell, grip: handle?.grip ?? [0, 0] };
      board.emit('board-stroke', { phase: 'start', cells: [cell] });
    } else {
      gesture = { kind: 'press', origin: point };
    }
  }

  function move(event: PointerEvent): void {
    const point = pointOf(event);
    const previous = pointers.get(event.pointerId);
    if (event.pointerType !== 'touch') {
      board.point(handleAt(point, event)?.cell ?? cellAt(point));
    }
    if (!previous) return;
    pointers.set(event.pointerId, point);

    if (gesture?.kind === 'stroke') {
      const samples = event.getCoalescedEvents?.() ?? [];
      extendStroke(gesture, [...samples.map(pointOf), point]);
    } else if (gesture?.kind === 'pinch') {
      const other = [...pointers].find(([id]) => id !== event.pointerId);
      if (other) pinch(other[1], previous, point);
    } else if (gesture?.kind === 'pan') {
      board.panBy(difference(point, previous));
    } else if (gesture && Math.hypot(...difference(point, gesture.origin)) > CLICK_TOLERANCE) {
      board.panBy(difference(point, gesture.origin));
      gesture = { kind: 'pan' };
    }
  }

  function up(event: PointerEvent): void {
    if (!pointers.delete(event.pointerId)) return;
    const cell = gesture?.kind === 'press' && cellAt(gesture.origin);
    if (cell && event.type === 'pointerup') {
      board.point(cell);
      press(board, cell);
    }
    // The keyboard continues from the pointed cell, which in Firefox may lag behind the stroke.
    if (gesture?.kind === 'stroke') board.point(gesture.last);
    endStroke('end');
    gesture = pointers.size > 0 ? { kind: 'pan' } : undefined;
  }

  function extendStroke(stroke: StrokeGesture, points: Point[]): void {
    const layout = board.layout();
    if (!layout) return;
    const crossed = points.flatMap((point) => {
      const from = stroke.last;
      stroke.last = cellUnder(layout.view, difference(point, stroke.grip));
      return cellsAlong(from, stroke.last);
    });
    const cells = crossed.filter((cell) => contains(layout.size, cell));
    if (cells.length > 0) board.emit('board-stroke', { phase: 'move', cells });
  }

  function endStroke(phase: 'end' | 'cancel'): void {
    if (gesture?.kind === 'stroke') board.emit('board-stroke', { phase, cells: [] });
  }

  function pinch(fixedFinger: Point, from: Point, to: Point): void {
    const spread = (finger: Point) => Math.max(Math.hypot(...difference(finger, fixedFinger)), 1);
    const [before, after] = [between(fixedFinger, from, 0.5), between(fixedFinger, to, 0.5)];
    board.zoomBy(spread(to) / spread(from), before);
    board.panBy(difference(after, before));
  }

  /** A touchpad's pinch arrives as Ctrl and wheel. A wheel that cannot pan scrolls the page. */
  function wheel(event: WheelEvent): void {
    if (!board.zoomable) return;
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 16;
    if (event.ctrlKey || event.metaKey) {
      const turn = Math.min(Math.max(event.deltaY * unit, -40), 40);
      board.zoomBy(Math.exp(-turn / 100), pointOf(event));
    } else if (!board.panBy([-event.deltaX * unit, -event.deltaY * unit])) {
      return;
    }
    event.preventDefault();
  }

  /** The event's point in the view. It is scaled, because a slide may be scaled by CSS. */
  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const box = target.getBoundingClientRect();
    const { width, height } = board.layout()?.view ?? box;
    return [
      ((clientX - box.left) / box.width) * width,
      ((clientY - box.top) / box.height) * height,
    ];
  }

  /** The nearest start or goal marker within reach, where markers are larger than their cells. */
  function handleAt(
    point: Point,
    { pointerType }: PointerEvent,
  ): { cell: Cell; grip: Point } | undefined {
    const { scene, drawable } = board;
    const view = board.layout()?.view;
    const reach = pointerType === 'touch' ? FINGER_REACH : HANDLE_REACH;
    if (!view || !drawable || !scene?.handles || view.cell >= 2 * HANDLE_REACH) return undefined;
    return [scene.start, scene.goal]
      .flatMap((cell) => (cell ? { cell, grip: difference(point, centreOf(view, cell)) } : []))
      .filter(({ grip }) => grip.every((length) => Math.abs(length) <= reach))
      .sort((a, b) => Math.hypot(...a.grip) - Math.hypot(...b.grip))[0];
  }

  function cellAt(point: Point): Cell | undefined {
    const layout = board.layout();
    const cell = layout && cellUnder(layout.view, point);
    return cell && contains(layout.size, cell) ? cell : undefined;
  }
}

function difference([x0, y0]: Point, [x1, y1]: Point): Point {
  return [x0 - x1, y0 - y1];
}
