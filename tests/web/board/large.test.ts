import fc from 'fast-check';
import { expect, test } from 'vitest';
import { paintScene } from '../../../web/src/board/paint.ts';
import { SvgSurface } from '../../../web/src/board/svg-surface.ts';
import { centreOf, fitView, zoomView } from '../../../web/src/board/view.ts';
import { cellAt } from '../../../web/src/engine/grid.ts';
import { pathIndices } from '../../../web/src/engine/library.ts';
import { generate } from '../../../web/src/engine/recipe.ts';
import { loadEngine } from '../../../web/src/engine/wasm.ts';
import { paletteFor } from '../../../web/src/theme/palette.ts';

const engine = await loadEngine();
const palette = paletteFor('light');

function painted(scene, view) {
  const [images, lines] = [[], []];
  const recorders = { image: (image) => images.push(image), line: (line) => lines.push(line) };
  paintScene(Object.assign(new SvgSurface(), recorders), scene, view, palette);
  return { images, lines };
}

function pathScene(pattern, side) {
  const { start, goal, ...grid } = generate(engine, { pattern, rows: side, cols: side, seed: 5 });
  const cells = pathIndices(engine, grid, { moves: 4, start, goal });
  return { grid, lines: [{ kind: 'path', cells }] };
}

function visiblePoints({ grid, lines }, view) {
  return Array.from(lines[0].cells, (index) => centreOf(view, cellAt(grid, index))).filter(
    ([x, y]) => x >= 0 && y >= 0 && x < view.width && y < view.height,
  );
}

test('one wall anywhere in a grid of any shape darkens exactly one dot', () => {
  const sizes = fc.oneof(
    fc.record({ rows: fc.integer({ min: 20, max: 300 }), cols: fc.integer({ min: 20, max: 300 }) }),
    // More than 255 rows lie under each dot.
    fc.constant({ rows: 9000, cols: 7 }),
  );
  fc.assert(
    fc.property(sizes, fc.nat(), (size, place) => {
      const cells = new Uint8Array(size.rows * size.cols);
      cells[place % cells.length] = 1;
      const [{ data }] = painted({ grid: { ...size, cells } }, fitView(size, 40, 40)).images;
      expect(data.filter((level, at) => at % 4 === 0 && level !== palette.open[0])).toHaveLength(1);
    }),
    { seed: 1 },
  );
});

test('a path with too many bends for a line is painted as dots that cover it', () => {
  const scene = pathScene('maze', 601);
  const view = fitView(scene.grid, 400, 400);
  const { images, lines } = painted(scene, view);
  expect(lines).toEqual([]);
  const { data, width } = images[1];
  const isPainted = ([x, y]) => data[(Math.floor(y) * width + Math.floor(x)) * 4 + 3] === 255;
  expect(visiblePoints(scene, view).filter((point) => !isPainted(point))).toEqual([]);
});

test.each(['maze', 'spiral'])(
  'zoomed in on a %s, the line passes the path and no wall',
  (pattern) => {
    const scene = pathScene(pattern, 301);
    const fitted = fitView(scene.grid, 300, 300);
    const { cells } = scene.lines[0];
    const middle = centreOf(fitted, cellAt(scene.grid, cells[cells.length >> 1]));
    const view = zoomView(fitted, scene.grid, 8, middle);
    const [line] = painted(scene, view).lines;
    const isOnLine = ([x, y]) =>
      line.slice(1).some(([x1, y1], at) => {
        const [x0, y0] = line[at];
        const detour = Math.hypot(x - x0, y - y0) + Math.hypot(x - x1, y - y1);
        return detour - Math.hypot(x1 - x0, y1 - y0) < 1e-6;
      });
    expect(visiblePoints(scene, view).every(isOnLine)).toBe(true);
    const walls = [...scene.grid.cells.keys()].filter((index) => scene.grid.cells[index]);
    expect(visiblePoints({ ...scene, lines: [{ cells: walls }] }, view).some(isOnLine)).toBe(false);
  },
);
