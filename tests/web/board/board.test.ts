import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellsAlong } from '../../../web/src/board/controls.ts';
import { describeScene } from '../../../web/src/board/describe.ts';
import { paintScene } from '../../../web/src/board/paint.ts';
import { SvgSurface } from '../../../web/src/board/svg-surface.ts';
import { cellUnder, centreOf, fitView, zoomView } from '../../../web/src/board/view.ts';
import { record } from '../../../web/src/engine/recording.ts';
import { loadEngine } from '../../../web/src/engine/wasm.ts';
import { bfsTimeline } from '../../../web/src/searches/bfs/index.ts';
import { paletteFor, ringRgb } from '../../../web/src/theme/palette.ts';
import { sceneAt } from '../../../web/src/timeline/timeline.ts';
import { toRows } from '../support/oracle.ts';

const engine = await loadEngine();
const palette = paletteFor('light');
const finished = (grid) => {
  const run = record(engine, grid);
  return sceneAt(bfsTimeline(run), bfsTimeline(run).lastPosition);
};

test('a stroke between any two cells has no gap, not even a diagonal one', () => {
  const cell = fc.tuple(fc.integer({ min: -30, max: 30 }), fc.integer({ min: -30, max: 30 }));
  fc.assert(
    fc.property(cell, cell, (from, to) => {
      const cells = [from, ...cellsAlong(from, to)];
      const gaps = cells.slice(1).map(([row, col], at) => {
        return Math.abs(row - cells[at][0]) + Math.abs(col - cells[at][1]);
      });
      expect(gaps).toEqual(gaps.map(() => 1));
      expect(`${cells.at(-1)}`).toBe(`${to}`);
    }),
    { seed: 1091 },
  );
});

test('zooming keeps the cell under the pointer', () => {
  const size = { rows: 400, cols: 400 };
  const fitted = fitView(size, 600, 600, true);
  const point = centreOf(fitted, [120, 310]);
  const zoomed = zoomView(fitted, size, 12, point);
  expect(zoomed.cell).toBeCloseTo(fitted.cell * 12);
  expect(cellUnder(zoomed, point)).toEqual([120, 310]);
});

describe('a painted board', () => {
  test('writes each distance, and draws the path through cell centres', () => {
    const scene = finished(toRows(['...', '##.', '##.']));
    const view = fitView(scene.grid, 300, 300);
    const surface = new SvgSurface();
    paintScene(surface, scene, view, palette);
    const svg = surface.toSvg(300, 300, '<a & b>');
    const texts = [...svg.matchAll(/>(\w+)<\/text>/g)].map(([, text]) => text);
    expect(texts.slice(0, 5)).toEqual(['1', '2', '3', '3', '4']);
    const turns = [centreOf(view, [0, 1]), centreOf(view, [1, 2]), centreOf(view, [2, 2])];
    expect(svg).toContain(turns.join(' '));
    expect(svg).toContain('<title>&#60;a &#38; b&#62;</title>');
  });

  test('keeps a wall of one cell visible with twenty cells to a pixel', () => {
    const grid = { rows: 1000, cols: 1000, cells: new Uint8Array(1000 * 1000) };
    grid.cells[333 * 1000 + 777] = 1;
    const images = [];
    const surface = Object.assign(new SvgSurface(), { image: (pixels) => images.push(pixels) });
    paintScene(surface, { grid }, fitView(grid, 62, 62), palette);
    const reds = images[0].data.filter((_, at) => at % 4 === 0);
    expect(reds.filter((red) => red < palette.open[0] - 40)).toHaveLength(1);
  });

  test('has a text equivalent', () => {
    expect(describeScene(finished(toRows(['.#', '#.'])))).toBe(
      'A 2 × 2 grid. Start (0, 0). Goal (1, 1). Row 0: 1 done, wall. Row 1: wall, 2 done. ' +
        'Path: (0, 0) (1, 1).',
    );
  });
});

describe.each(['light', 'dark'])('the %s ring scale', (theme) => {
  const colors = paletteFor(theme);
  const linear = (value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const luminance = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
  const rings = Array.from({ length: 12 }, (_, at) => luminance(ringRgb(colors, at + 1, 12)));

  test('darkens from ring to ring, so it is ordered without hue', () => {
    expect(rings).toEqual([...new Set(rings)].sort((a, b) => b - a));
  });

  test('carries its digits at a contrast of 4.5 or more', () => {
    const contrast = (Math.min(...rings) + 0.05) / (luminance(colors['ring-ink']) + 0.05);
    expect(contrast).toBeGreaterThanOrEqual(4.5);
  });
});
