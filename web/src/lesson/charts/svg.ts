// Charts are SVG strings, so that the build and the live figures draw the same picture.

import { escaped, tag } from '../../board/markup.ts';

/** At this width a chart's labels stay readable on a phone. */
export const WIDTH = 330;

export function label(x: number, y: number, text: string | number, classes = ''): string {
  return tag('text', { x, y, class: classes }, escaped(text));
}

export function chart(height: number, description: string, parts: string[], width = WIDTH): string {
  const viewBox = `0 0 ${width} ${height}`;
  const attributes = { class: 'chart', viewBox, role: 'img', 'aria-label': description };
  return tag('svg', attributes, parts.join(''));
}
