import { rounded, tag } from '../../board/markup.ts';
import { grouped } from '../../common/format.ts';
import type { OperationCounts } from '../../engine/study.ts';
import { chart, label, WIDTH } from './svg.ts';

export const COST_SIDES = Array.from({ length: 20 }, (_, step) => 5 * (step + 1));

const LEFT = 46;
const RIGHT = WIDTH - 12;
const TOP = 10;
const BOTTOM = 220;
const TICK = 20_000;

/** Counted work for each of COST_SIDES. The curves are drawn solid up to `current`. */
export function costChart(works: OperationCounts[], current: number): string {
  const lastSide = Math.max(...COST_SIDES);
  const ticks = Math.ceil(Math.max(...works.map(({ checks }) => checks)) / TICK);
  const x = (side: number) => LEFT + (side / lastSide) * (RIGHT - LEFT);
  const y = (count: number) => BOTTOM - (count / (ticks * TICK)) * (BOTTOM - TOP);

  const rules = Array.from({ length: ticks + 1 }, (_, tick) => tick * TICK).flatMap((count) => [
    tag('line', { x1: LEFT, x2: RIGHT, y1: y(count), y2: y(count), class: 'rule' }),
    label(LEFT - 6, y(count), grouped(count), 'faint end'),
  ]);
  const sides = COST_SIDES.filter((side) => side % 25 === 0).map((side) =>
    label(x(side), BOTTOM + 12, side, 'faint middle'),
  );
  const curve = (counts: number[], kind: string) => {
    const points = counts.map((count, at) => `${rounded(x(COST_SIDES[at]))},${rounded(y(count))}`);
    return [
      tag('polyline', { points: points.join(' '), class: `curve ahead ${kind}` }),
      tag('polyline', { points: points.slice(0, current + 1).join(' '), class: `curve ${kind}` }),
      tag('circle', { cx: x(COST_SIDES[current]), cy: y(counts[current]), r: 5, class: kind }),
    ];
  };
  const { checks, queued } = works[current];
  const side = COST_SIDES[current];
  const description =
    `Work on an empty grid grows with the square of its side. At ${side} × ${side}: ` +
    `${grouped(checks)} neighbour checks and ${grouped(queued)} cells queued.`;
  return chart(BOTTOM + 38, description, [
    ...rules,
    ...sides,
    label((LEFT + RIGHT) / 2, BOTTOM + 29, 'n, the side of an empty grid', 'faint middle'),
    ...curve(
      works.map((work) => work.checks),
      'slow',
    ),
    ...curve(
      works.map((work) => work.queued),
      'fast',
    ),
    label(LEFT + 8, TOP + 16, `● ${grouped(checks)} neighbour checks`, 'slow strong'),
    label(LEFT + 8, TOP + 36, `● ${grouped(queued)} cells queued`, 'fast strong'),
  ]);
}
