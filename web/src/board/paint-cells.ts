import { mix, ringRgb } from '../theme/palette.ts';
import { entryShown, isDone, type Marks, ringOf, ringsIn } from '../timeline/scene.ts';
import {
  centreOfIndex,
  digitSize,
  numberIn,
  type PaintContext,
  paintText,
  tileAt,
} from './paint-context.ts';
import { between, squareAt } from './surface.ts';
import { type Point, visibleRange } from './view.ts';

/** A queued cell is a disc of this share of its tile; a done cell fills the tile. */
const DISC = 0.8;

/** Paints each cell in view as shapes, for cells that are large enough to tell apart. */
export function paintCells(context: PaintContext): void {
  const { grid, marks, overlay } = context.scene;
  const { firstRow, endRow, firstCol, endCol } = visibleRange(context.view, grid);
  const eachCell = (paint: (index: number, centre: Point) => void) => {
    for (let row = firstRow; row < endRow; row++) {
      for (let index = row * grid.cols + firstCol; index < row * grid.cols + endCol; index++) {
        paint(index, centreOfIndex(context, index));
      }
    }
  };
  // All tiles are painted first, because a growing cell moves across its neighbours' tiles.
  eachCell((index, centre) => paintTile(context, index, centre));
  eachCell((index, centre) => {
    const entry = entryShown(marks, index);
    if (marks && entry >= 0) paintEntry(context, marks, entry, centre);
    if (overlay?.[index]) paintFrame(context, centre);
    paintNumber(context, index, entry, centre);
  });
}

function paintTile(
  { surface, scene, view, palette }: PaintContext,
  index: number,
  centre: Point,
): void {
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

function paintEntry(context: PaintContext, marks: Marks, entry: number, centre: Point): void {
  const { surface, view, palette, motion } = context;
  const tile = tileAt(view, centre);
  const growth = entry >= motion.queuedBefore ? motion.growth : 1;
  let filled = 0;
  if (isDone(marks, entry, marks.popped))
    filled = isDone(marks, entry, motion.poppedBefore) ? 1 : motion.growth;

  const parent = marks.parents[entry];
  const origin = growth < 1 && parent >= 0 ? centreOfIndex(context, marks.cells[parent]) : centre;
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

function paintFrame({ surface, view, palette }: PaintContext, centre: Point): void {
  const { width: side, radius } = tileAt(view, centre);
  const width = Math.max(1.5, view.cell / 22);
  surface.outline(squareAt(centre, side - width, radius), { color: palette.path, width });
}

function paintNumber(context: PaintContext, index: number, entry: number, centre: Point): void {
  const { scene, view, palette, motion } = context;
  const value = numberIn(scene, index);
  if (value === undefined || (entry >= motion.queuedBefore && motion.growth < 0.85)) return;
  const size = digitSize(view, value);
  const onTile = scene.grid.cells[index] === 1 ? palette.surface : palette.ink;
  if (size > 0) paintText(context, value, centre, size, entry >= 0 ? palette['ring-ink'] : onTile);
}
