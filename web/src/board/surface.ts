import type { Rgb } from '../theme/palette.ts';
import type { Point } from './view.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
  /** The corner radius. Half the side makes a circle. */
  radius?: number;
}

export interface LineStyle {
  color: Rgb;
  width: number;
  dash?: number[];
}

export interface TextStyle {
  color: Rgb;
  size: number;
  weight: number;
  font: string;
}

export interface DotImage {
  width: number;
  height: number;
  /** Four bytes for each dot: red, green, blue and alpha. */
  data: Uint8ClampedArray<ArrayBuffer>;
}

/** The few shapes that a board is made of, so that screen, PNG, GIF and SVG all look alike. */
export interface Surface {
  /** Device pixels for each unit of length. */
  readonly scale: number;
  fill(box: Box, color: Rgb): void;
  outline(box: Box, stroke: LineStyle): void;
  /** Draws a line with round ends and joins. */
  line(points: Point[], stroke: LineStyle): void;
  /** Draws text centred on a point. */
  text(text: string, at: Point, textStyle: TextStyle): void;
  /** Stretches an image over a box, without smoothing. */
  image(pixels: DotImage, box: Box): void;
}

export function squareAt([x, y]: Point, side: number, radius = 0): Box {
  return { x: x - side / 2, y: y - side / 2, width: side, height: side, radius };
}

export function circleAt(centre: Point, diameter: number): Box {
  return squareAt(centre, diameter, diameter / 2);
}

export function between([x0, y0]: Point, [x1, y1]: Point, share: number): Point {
  return [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share];
}
