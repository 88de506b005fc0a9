import { describeScene } from '../../board/describe.ts';
import { tag } from '../../board/markup.ts';
import { paintScene } from '../../board/paint.ts';
import { SvgSurface } from '../../board/svg-surface.ts';
import { fitView } from '../../board/view.ts';
import { distanceOf, NO_ENTRY, type Run } from '../../engine/run.ts';
import { movesOf } from '../../searches/steps.ts';
import { BOARD_COLORS, type Palette, paletteFor, toCss } from '../../theme/palette.ts';
import type { Scene } from '../../timeline/scene.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import { ringColor } from '../charts/queue-strip.ts';
import { label } from '../charts/svg.ts';
import { emptyGrid } from '../engine-queries.ts';

const CELL = 60;
const MARGIN = 12;
/** A thumbnail's side in pixels. Every example's size divides it, which keeps cells sharp. */
const THUMBNAIL = 30;
/** The surface is made to differ from plain white, which must stay white in the dark theme. */
const PALETTE: Palette = { ...paletteFor('light'), surface: [255, 255, 254] };
/** The rings' colours are the same in both themes. */
const THEMED = BOARD_COLORS.filter((name) => !name.startsWith('ring-'));

/** A board as inline SVG, painted by the board's own code, in colours that follow the theme. */
export function pictureOf(scene: Scene, slots = scene.grid.cols): string {
  const surface = new SvgSurface();
  const width = slots * CELL + MARGIN;
  const height = Math.max(scene.grid.rows, scene.grid.cols < slots ? slots : 0) * CELL + MARGIN;
  paintScene(surface, scene, fitView(scene.grid, width, height), PALETTE);
  const svg = surface
    .toSvg(width, height, '')
    .replace(/ (xmlns|font-family)="[^"]*"|<title><\/title>|\n/g, '')
    .replace('<svg', `<svg class="board" aria-label="${describeScene(scene)}"`);
  return THEMED.reduce(
    (text, name) => text.replaceAll(toCss(PALETTE[name]), `var(--ringwalk-${name})`),
    svg,
  );
}

/** Boards or other pictures side by side, each under its title. */
export function panelsHtml(
  ...sides: (readonly [title: string, picture: Scene | string])[]
): string {
  const panels = sides.map(
    ([title, picture]) =>
      `<div class="panel"><p class="panel-title">${title}</p>${typeof picture === 'string' ? picture : pictureOf(picture)}</div>`,
  );
  return `<div class="pair">${panels.join('')}</div>`;
}

/** The last frame of a timeline. */
export function finalPicture(timeline: Timeline): string {
  const { boards } = timeline.frameAt(timeline.lastPosition, 'cell');
  if (boards.length === 1) return pictureOf(boards[0].scene);
  return panelsHtml(
    ...boards.map(
      ({ title, note, scene }) => [[title, note].filter(Boolean).join(': '), scene] as const,
    ),
  );
}

/** An arrow from the middle of an empty 3 × 3 to each neighbour. */
export function compassPicture(): string {
  const middle = (3 * CELL + MARGIN) / 2;
  const arrows = movesOf('eight').map(([down, right]) => {
    const tip = Math.hypot(down, right) * CELL + 6;
    const turn = (Math.atan2(down, right) * 180) / Math.PI;
    const transform = `translate(${middle} ${middle}) rotate(${turn})`;
    return tag('path', { d: `M19 0H${Math.round(tip)}m-9-8l9 8-9 8`, transform });
  });
  const style = { fill: 'none', stroke: 'var(--ringwalk-accent)', 'stroke-width': 3.5 };
  const dot = tag('circle', { cx: middle, cy: middle, r: 9, fill: 'var(--ringwalk-ink)' });
  return pictureOf({ grid: emptyGrid(3) })
    .replace(/aria-label="[^"]*"/, 'aria-label="Arrows from one cell to its eight neighbours"')
    .replace('</svg>', `${tag('g', style, arrows.join(''))}${dot}</svg>`);
}

/** A finished search in miniature, to go beside its name. */
export function thumbnailOf(run: Run): string {
  const { rows, cols, cells } = run.grid;
  const pitch = THUMBNAIL / Math.max(rows, cols);
  const tiles = Array.from(cells, (value, cell) => {
    const [x, y] = [(cell % cols) * pitch, Math.floor(cell / cols) * pitch];
    const place = { x, y, width: pitch - 1, height: pitch - 1, rx: pitch / 7 };
    const entry = run.entryOf[cell];
    if (entry === NO_ENTRY) return tag('rect', { ...place, class: value === 1 ? 'wall' : 'open' });
    return tag('rect', {
      ...place,
      fill: ringColor(distanceOf(run, entry), run.ringStarts.length),
    });
  });
  return tag(
    'svg',
    { viewBox: `0 0 ${THUMBNAIL} ${THUMBNAIL}`, 'aria-hidden': 'true' },
    tiles.join(''),
  );
}

/** A distance for running text, in its ring's colour. */
export function ringChip(distance: number, rings: number): string {
  const tile = tag('rect', { width: 20, height: 20, rx: 5, fill: ringColor(distance, rings) });
  const attributes = {
    class: 'ring',
    viewBox: '0 0 20 20',
    role: 'img',
    'aria-label': String(distance),
  };
  return tag('svg', attributes, tile + label(10, 14.6, distance, 'on-ring'));
}
