import { mix, ringRgb } from '../theme/palette.ts';
import { entryShown, isDone, type Marks, ringOf, ringsIn, type Shape } from '../timeline/scene.ts';
import { centreOfIndex, digitSize, numberIn, type Painter, paintText, tileAt } from './painter.ts';
import { between, squareAt } from './surface.ts';
import { type Point, visibleRange } from './view.ts';

/** A queued cell is a disc of this share of its tile; a done cell fills the tile. */
const DISC = 0.8;

/** Paints each cell in view as shapes, for cells that are large enough to tell apart. */
export function paintCells(painter: Painter): void {
  const { grid, marks, overlay, contents } = painter.scene;
  const { firstRow, endRow, firstCol, endCol } = visibleRange(painter.view, grid);
  const eachCell = (paint: (index: number, centre: Point) => void) => {
    for (let row = firstRow; row < endRow; row++) {
      for (let index = row * grid.cols + firstCol; index < row * grid.cols + endCol; index++) {
        paint(index, centreOfIndex(painter, index));
      }
    }
  };
  // All tiles are painted first, because a growing cell moves across its neighbours' tiles.
  eachCell((index, centre) => paintTile(painter, index, centre));
  eachCell((index, centre) => {
    const entry = entryShown(marks, index);
    if (marks && entry >= 0) paintEntry(painter, marks, entry, centre);
    const reached = entry < 0 ? 0 : growthOf(painter, entry);
    for (const shape of contents?.shapesIn(index, reached, painter.palette) ?? []) {
      paintShape(painter, shape, centre);
    }
    if (overlay?.[index]) paintFrame(painter, centre);
    paintNumber(painter, index, entry, centre);
  });
}

function paintTile({ surface, scene, view, palette }: Painter, index: number, centre: Point): void {
  const isWall = scene.grid.cells[index] === 1;
  const tile = tileAt(view, centre);
  surface.fill(tile, isWall ? palette.wall : palette.open);
  if (!isWall || view.cell < 20 || numberIn(scene, index) !== undefined) return;
  // Walls are hatched, so that they differ from open cells by more than colour.
  const stroke = { color: mix(palette.wall, palette.surface, 0.22), width: 1 + view.cell / 50 };
  const [x, y] = centre;
  const reach = tile.width * 0.3;
  for (const side of [-1, 0, 1]) {
    const shift = (side * reach) / 2;
    const half = side === 0 ? reach : reach / 2;
    const from: Point = [x + shift - half, y + shift + half];
    surface.line([from, [x + shift + half, y + shift - half]], stroke);
  }
}

function paintEntry(painter: Painter, marks: Marks, entry: number, centre: Point): void {
  const { surface, view, palette, motion } = painter;
  const tile = tileAt(view, centre);
  const growth = growthOf(painter, entry);
  const filledIfDone = isDone(marks, entry, motion.poppedBefore) ? 1 : motion.growth;
  const filled = isDone(marks, entry, marks.popped) ? filledIfDone : 0;

  const parent = marks.parents[entry];
  const origin = growth < 1 && parent >= 0 ? centreOfIndex(painter, marks.cells[parent]) : centre;
  const side = tile.width * (DISC + (1 - DISC) * filled) * (0.25 + 0.75 * growth);
  const radius = (side / 2) * (1 - filled) + (tile.radius ?? 0) * filled;
  const shape = squareAt(between(origin, centre, growth), side, radius);
  const color = ringRgb(palette, ringOf(marks, entry, ringsIn(marks)), ringsIn(marks));
  surface.fill(shape, color);
  if (filled === 0) {
    const width = Math.max(1, view.cell / 45);
    surface.outline(shape, { color: mix(color, palette['ring-ink'], 0.5), width });
  }
}

function growthOf({ motion }: Painter, entry: number): number {
  return entry >= motion.queuedBefore ? motion.growth : 1;
}

function paintShape({ surface, view: { cell } }: Painter, shape: Shape, [x, y]: Point): void {
  const placed = ([right, down]: Point): Point => [x + right * cell, y + down * cell];
  const stroke = { color: shape.color, width: (shape.stroke ?? 0) * cell };
  if ('points' in shape) {
    surface.line(shape.points.map(placed), stroke);
    return;
  }
  const box = squareAt(placed(shape.at ?? [0, 0]), shape.side * cell, shape.radius * cell);
  if (shape.stroke) surface.outline(box, stroke);
  else surface.fill(box, shape.color);
}

function paintFrame({ surface, view, palette }: Painter, centre: Point): void {
  const { width: side, radius } = tileAt(view, centre);
  const width = Math.max(1.5, view.cell / 22);
  surface.outline(squareAt(centre, side - width, radius), { color: palette.path, width });
}

function paintNumber(painter: Painter, index: number, entry: number, centre: Point): void {
  const { scene, view, palette, motion } = painter;
  const value = numberIn(scene, index);
  if (value === undefined || (entry >= motion.queuedBefore && motion.growth < 0.85)) return;
  const size = digitSize(view, value);
  const onTile = scene.grid.cells[index] === 1 ? palette.surface : palette.ink;
  if (size > 0) paintText(painter, value, centre, size, entry >= 0 ? palette['ring-ink'] : onTile);
}
