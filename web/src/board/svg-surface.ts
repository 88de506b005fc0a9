import { encode } from 'fast-png';
import { type Rgb, toCss } from '../theme/palette.ts';
import { escaped, rounded, type SvgAttributes, tag } from './markup.ts';
import type { Box, DotImage, LineStyle, Surface, TextStyle } from './surface.ts';
import type { Point } from './view.ts';

/** Writes a board as SVG text. It needs no DOM, so it runs in a worker and in a build. */
export class SvgSurface implements Surface {
  readonly scale = 1;
  readonly #shapes: string[] = [];

  fill(box: Box, color: Rgb): void {
    this.#add('rect', { ...boxAttributes(box), fill: toCss(color) });
  }

  outline(box: Box, stroke: LineStyle): void {
    this.#add('rect', { ...boxAttributes(box), ...strokeAttributes(stroke) });
  }

  line(points: Point[], stroke: LineStyle): void {
    const list = points.map((point) => point.map(rounded).join(',')).join(' ');
    this.#add('polyline', { points: list, ...strokeAttributes(stroke) });
  }

  text(text: string, [x, y]: Point, { color, size, weight, font }: TextStyle): void {
    const style = { 'font-family': font, 'font-size': size, 'font-weight': weight };
    this.#add('text', { x, y: y + size * 0.36, fill: toCss(color), ...style }, escaped(text));
  }

  image({ width, height, data }: DotImage, box: Box): void {
    const png = encode({ width, height, data });
    const bytes = Array.from(png, (byte) => String.fromCharCode(byte)).join('');
    this.#add('image', {
      ...boxAttributes(box),
      preserveAspectRatio: 'none',
      'image-rendering': 'pixelated',
      href: `data:image/png;base64,${btoa(bytes)}`,
    });
  }

  /** Returns the whole SVG document. `title` is its text equivalent. */
  toSvg(width: number, height: number, title: string): string {
    const root = {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
      role: 'img',
      'text-anchor': 'middle',
      'stroke-linecap': 'round',
      'stroke-linejoin': 'round',
    };
    const body = [tag('title', {}, escaped(title)), ...this.#shapes].join('\n');
    return `${tag('svg', root, `\n${body}\n`)}\n`;
  }

  #add(name: string, attributes: SvgAttributes, content?: string): void {
    this.#shapes.push(tag(name, attributes, content));
  }
}

function boxAttributes({ x, y, width, height, radius }: Box): SvgAttributes {
  return { x, y, width, height, rx: radius || undefined };
}

function strokeAttributes({ color, width, dash }: LineStyle): SvgAttributes {
  const dashes = dash?.map(rounded).join(' ');
  return { fill: 'none', stroke: toCss(color), 'stroke-width': width, 'stroke-dasharray': dashes };
}
