import { placeOnScale } from './rings.ts';
import { type ColorName, colorIn, FONTS, type Theme } from './tokens.ts';

export type Rgb = readonly [red: number, green: number, blue: number];

export const BOARD_COLORS = [
  ...['surface', 'ink', 'muted', 'accent', 'danger', 'success', 'open', 'wall', 'path'],
  ...['ring-1', 'ring-2', 'ring-3', 'ring-4', 'ring-5', 'ring-ink', 'queued'],
] as const satisfies ColorName[];

export type BoardColor = (typeof BOARD_COLORS)[number];

/** What a board is painted with: plain data, so it can be posted to a worker. */
export type Palette = Record<BoardColor, Rgb> & { font: string };

export function paletteFor(theme: Theme): Palette {
  return buildPalette((name) => fromHex(colorIn(theme, name)), FONTS.font);
}

export function ringRgb(palette: Palette, distance: number, rings: number): Rgb {
  const { below, share } = placeOnScale(distance, rings);
  const stop = (index: number) => palette[`ring-${index + 1}` as BoardColor];
  return mix(stop(below), stop(below + 1), share);
}

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (at: number) => Math.round(from[at] + (to[at] - from[at]) * share);
  return [channel(0), channel(1), channel(2)];
}

export function toCss([red, green, blue]: Rgb): string {
  return `rgb(${red},${green},${blue})`;
}

export function buildPalette(colorOf: (name: BoardColor) => Rgb, font: string): Palette {
  const colors = Object.fromEntries(BOARD_COLORS.map((name) => [name, colorOf(name)]));
  return { ...(colors as Record<BoardColor, Rgb>), font: font || FONTS.font };
}

function fromHex(hex: string): Rgb {
  const channel = (at: number) => Number.parseInt(hex.slice(at, at + 2), 16);
  return [channel(1), channel(3), channel(5)];
}

const converted = new Map<string, Rgb>();

/**
 * Converts any resolved CSS colour to RGB, as it looks over the colours behind it. Painting a pixel
 * is the only way to read every colour syntax.
 */
export function resolveColor(color: string, behind: () => string[]): Rgb {
  if (/^rgb\([\d, ]+\)$/.test(color)) return JSON.parse(`[${color.slice(4, -1)}]`);
  const layers = [...behind(), color];
  const key = layers.join();
  const known = converted.get(key);
  if (known) return known;
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  if (!context) return [0, 0, 0];
  for (const layer of layers) {
    context.fillStyle = layer;
    context.fillRect(0, 0, 1, 1);
  }
  const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
  converted.set(key, [red, green, blue]);
  return [red, green, blue];
}
