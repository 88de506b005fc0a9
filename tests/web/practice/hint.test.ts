import { expect, test } from 'vitest';
import { paintScene } from '../../../web/src/board/paint.ts';
import { SvgSurface } from '../../../web/src/board/svg-surface.ts';
import { fitView } from '../../../web/src/board/view.ts';
import { paletteFor } from '../../../web/src/theme/palette.ts';

const grid = { rows: 1, cols: 1, cells: Uint8Array.of(0) };

/** The last shape that is painted on one open cell. */
function topShape(scene, options = {}) {
  const surface = new SvgSurface();
  paintScene(surface, { grid, ...scene }, fitView(grid, 80, 80), paletteFor('light'), options);
  const rect = surface
    .toSvg(80, 80, '')
    .match(/<rect[^>]*>/g)
    .at(-1);
  const number = (name) => Number(rect.match(` ${name}="([^"]*)"`)[1]);
  return { isDashed: rect.includes('dasharray'), isRound: number('rx') > number('width') * 0.49 };
}

test('a hint is a solid circle, and the cursor a dashed square', () => {
  const flags = [{ kind: 'hint', cell: [0, 0] }];
  expect(topShape({ flags })).toEqual({ isDashed: false, isRound: true });
  expect(topShape({}, { cursor: [0, 0] })).toEqual({ isDashed: true, isRound: false });
});
