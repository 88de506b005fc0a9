import { tag } from '../../board/markup.ts';
import { chart, label } from './svg.ts';

// The chart is drawn at full size on a 320 px screen, where a dot's square is 24 px to tap.
const LEFT = 42;
const PITCH = 24;
const DOTS_IN_A_ROW = 9;

/** A dot for each path, grouped by length. Dots up to `current` are filled. */
export function lengthsChart(lengths: Int32Array, current: number): string {
  const groups = [...new Set(lengths)]
    .sort((a, b) => a - b)
    .map((length) => ({ length, paths: [...lengths.keys()].filter((p) => lengths[p] === length) }));
  let height = 0;
  const parts = groups.flatMap(({ length, paths }) => {
    const top = height;
    height += Math.ceil(paths.length / DOTS_IN_A_ROW) * PITCH;
    const centre = (place: number): [number, number] => [
      LEFT + ((place % DOTS_IN_A_ROW) + 0.5) * PITCH,
      top + (Math.floor(place / DOTS_IN_A_ROW) + 0.5) * PITCH,
    ];
    const dots = paths.map((path, place) => {
      const state = path === current ? 'current' : path < current ? 'slow' : 'ahead';
      const [cx, cy] = centre(place);
      const square = { x: cx - PITCH / 2, y: cy - PITCH / 2, width: PITCH, height: PITCH };
      const dot = tag('circle', { cx, cy, r: path === current ? 10 : 8, class: `dot ${state}` });
      return tag('g', { 'data-path': path }, tag('rect', { ...square, fill: 'transparent' }) + dot);
    });
    return [
      label(LEFT - 2, top + PITCH / 2, `${length} cells`, 'small end'),
      ...dots,
      label(...centre(paths.length), paths.length, 'faint middle'),
    ];
  });
  const counts = groups.map(({ length, paths }) => `${paths.length} of ${length} cells`);
  const description = `The paths by length: ${counts.join(', ')}.`;
  return chart(height, description, parts, LEFT + DOTS_IN_A_ROW * PITCH);
}
