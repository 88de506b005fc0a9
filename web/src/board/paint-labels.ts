import type { Painter } from './painter.ts';
import { centreOf, visibleRange } from './view.ts';

const SIZE = 11;
const DIGIT_WIDTH = 7;

/** Row and column numbers. They stay at the edge of the view while the grid pans beneath. */
export function paintLabels({ surface, scene, view, palette }: Painter): void {
  const { gutter, width, height } = view;
  const textStyle = { color: palette.muted, size: SIZE, weight: 500, font: palette.font };
  const { firstRow, endRow, firstCol, endCol } = visibleRange(view, scene.grid);
  if (view.top < gutter.y) surface.fill({ x: 0, y: 0, width, height: gutter.y }, palette.surface);
  if (view.left < gutter.x) surface.fill({ x: 0, y: 0, width: gutter.x, height }, palette.surface);

  const labelWidth = DIGIT_WIDTH * String(endCol - 1).length;
  for (const col of labelledIndices(firstCol, endCol, (labelWidth + 8) / view.cell)) {
    const [x] = centreOf(view, [0, col]);
    const y = Math.max(view.top - 2, gutter.y) - gutter.y / 2;
    const fits = x >= gutter.x && x + labelWidth / 2 <= width;
    if (fits) surface.text(String(col), [x, y], textStyle);
  }
  for (const row of labelledIndices(firstRow, endRow, (SIZE + 5) / view.cell)) {
    const [, y] = centreOf(view, [row, 0]);
    const x = Math.max(view.left - 2, gutter.x) - gutter.x / 2;
    if (y >= gutter.y && y + SIZE / 2 <= height) surface.text(String(row), [x, y], textStyle);
  }
}

/** Every 1st, 5th, 10th, 50th… number of a range, at least `spacing` apart. */
function labelledIndices(first: number, end: number, spacing: number): number[] {
  let every = 1;
  for (let turn = 0; every < (spacing > 1 ? spacing * 1.5 : 1); turn++) every *= turn % 2 ? 2 : 5;
  const numbers = [];
  for (let at = Math.ceil(first / every) * every; at < end; at += every) numbers.push(at);
  return numbers;
}
