import { tag } from '../../board/markup.ts';
import { grouped } from '../../common/format.ts';
import type { OperationCounts } from '../../engine/study.ts';
import { ringColor } from './queue-strip.ts';
import { chart, label, WIDTH } from './svg.ts';

/** The colour scale has a step for each doubling of a count. */
const DOUBLINGS = 11;
const LARGEST_TYPE = 22;
/** A count that would need smaller type than this is rounded, as in "12K". */
const SMALLEST_EXACT_TYPE = 11;
const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 0 });

/** An empty grid, with how often each cell was queued. Every count is written, however large. */
export function entriesChart(side: number, { timesQueued }: OperationCounts): string {
  const pitch = WIDTH / side;
  const sizeFor = (text: string) =>
    Math.min(LARGEST_TYPE, pitch * 0.5, (pitch * 1.35) / text.length);
  const cells = Array.from(timesQueued, (times, cell) => {
    const [x, y] = [(cell % side) * pitch, Math.floor(cell / side) * pitch];
    const gap = pitch / 40;
    const box = {
      x: x + gap,
      y: y + gap,
      width: pitch - 2 * gap,
      height: pitch - 2 * gap,
      rx: pitch / 7,
    };
    if (times === 0) return tag('rect', { ...box, class: 'not-queued' });
    const fill = ringColor(Math.min(Math.ceil(Math.log2(times)) + 1, DOUBLINGS), DOUBLINGS);
    const exact = String(times);
    const text = sizeFor(exact) >= SMALLEST_EXACT_TYPE ? exact : compact.format(times);
    const count = label(x + pitch / 2, y + pitch / 2, text, 'count middle on-ring');
    return tag('rect', { ...box, fill }) + tag('g', { 'font-size': sizeFor(text) }, count);
  });
  const description = `How often each cell of an empty ${side} × ${side} grid is queued. The highest count is ${grouped(Math.max(...timesQueued))}.`;
  return chart(WIDTH, description, cells);
}
