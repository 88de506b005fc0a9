import { tag } from '../../board/markup.ts';
import { grouped } from '../../common/format.ts';
import { countText, type Growth, STEP_LIMIT } from '../engine-queries.ts';
import { chart, label, WIDTH } from './svg.ts';

export const GROWTH_SIDES = [2, 3, 4, 5, 6];

const LEFT = 44;
const TOP = 28;
const ROW = 44;
const BAR = 15;
const AXIS = TOP + GROWTH_SIDES.length * ROW;
const TICKS = [1, 100, 10_000, STEP_LIMIT];

const lengthFor = (count: number) => (Math.log(count) / Math.log(STEP_LIMIT)) * (WIDTH - LEFT - 14);

/** Two bars for each side that has been counted, on a logarithmic scale. */
export function growthChart(counted: Growth[]): string {
  const grid = TICKS.flatMap((tick) => {
    const x = LEFT + lengthFor(tick);
    return [
      tag('line', { x1: x, x2: x, y1: TOP - 4, y2: AXIS, class: 'rule' }),
      label(x, AXIS + 10, grouped(tick), tick === STEP_LIMIT ? 'faint end' : 'faint middle'),
    ];
  });
  const legend = [
    label(LEFT, 9, '■ Every path', 'slow strong'),
    label(LEFT + 100, 9, '■ Breadth-first', 'fast strong'),
    label(WIDTH - 14, AXIS + 26, 'Each grid line is 100 times the one before', 'faint end'),
  ];
  const sides = GROWTH_SIDES.map((side, row) =>
    label(LEFT - 8, TOP + row * ROW + BAR + 1, `${side} × ${side}`, 'end'),
  );
  const described = counted.map(
    ({ side, walk, pops }) =>
      `${side} × ${side}: ${countText(walk.visits, walk.complete)} steps against ${pops} pops`,
  );
  const description = `Trying every path against breadth-first search. ${described.join('. ')}.`;
  return chart(AXIS + 34, description, [...grid, ...legend, ...sides, ...counted.flatMap(bars)]);
}

function bars({ walk, pops }: Growth, row: number): string[] {
  const y = TOP + row * ROW;
  const paths = walk.complete ? `, ${grouped(walk.found)} paths` : '';
  const steps = `${countText(walk.visits, walk.complete)} steps${paths}`;
  const end = LEFT + lengthFor(walk.visits);
  // A bar that the budget cut short ends in an arrow.
  const arrow = walk.complete
    ? []
    : [tag('path', { d: `M${end} ${y}l12 7.5-12 7.5z`, class: 'slow' })];
  return [
    ...bar(y, walk.visits, steps, 'slow'),
    ...arrow,
    ...bar(y + BAR + 2, pops, `${pops} pops`, 'fast'),
  ];
}

function bar(y: number, count: number, text: string, kind: string): string[] {
  const width = lengthFor(count);
  const fitsInside = width > WIDTH / 2;
  return [
    tag('rect', { x: LEFT, y, width, height: BAR, class: kind }),
    label(
      LEFT + width + (fitsInside ? -5 : 5),
      y + BAR / 2,
      text,
      fitsInside ? 'inside strong end' : kind,
    ),
  ];
}
