import { tag } from '../../board/markup.ts';
import { distanceOf, type Run } from '../../engine/run.ts';
import type { SearchState } from '../../searches/steps.ts';
import { paletteFor, ringRgb, toCss } from '../../theme/palette.ts';
import { chart, label, WIDTH } from './svg.ts';

// The ring colours are the same in both themes.
const palette = paletteFor('light');

export function ringColor(distance: number, rings: number): string {
  return toCss(ringRgb(palette, distance, rings));
}

/** Every entry of a run in order, with a frame around those that are in the queue. */
export function queueStrip(run: Run, { popped, queued }: SearchState): string {
  const pitch = (WIDTH - 4) / run.cells.length;
  const left = (entry: number) => 2 + entry * pitch;
  const size = pitch - 3;
  const entries = Array.from(run.cells, (_, entry) => {
    const rx = entry < popped ? 3 : size / 2;
    const box = { x: left(entry) + 1.5, y: 24, width: size, height: size, rx };
    if (entry >= queued) return tag('rect', { ...box, class: 'not-queued' });
    const distance = distanceOf(run, entry);
    const fill = ringColor(distance, run.ringStarts.length);
    const digit = label(left(entry + 0.5), 24 + size / 2, distance, 'middle strong on-ring');
    return tag('rect', { ...box, fill }) + digit;
  });
  const width = (queued - popped) * pitch + 1;
  const frame = [
    tag('rect', { x: left(popped) - 0.5, y: 19, width, height: size + 10, rx: 8, class: 'frame' }),
    label(
      Math.min(Math.max(left((popped + queued) / 2), 30), WIDTH - 30),
      8,
      'the queue',
      'middle strong slow',
    ),
  ];
  const distances = Array.from(run.cells.subarray(0, queued), (_, entry) => distanceOf(run, entry));
  const listed = (list: number[]) => list.join(', ') || 'nothing';
  const description = `Distances popped: ${listed(distances.slice(0, popped))}. In the queue: ${listed(distances.slice(popped))}.`;
  return chart(64, description, [
    ...(queued > popped ? frame : []),
    ...entries,
    label(2, 58, '← left the queue', 'faint'),
    label(WIDTH - 2, 58, 'not queued yet →', 'faint end'),
  ]);
}
