import { type Rgb, toCss } from '../theme/palette.ts';
import type { Box, DotImage, LineStyle, Surface, TextStyle } from './surface.ts';
import type { Point } from './view.ts';

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Paints on a canvas of a page or of a worker. */
export class CanvasSurface implements Surface {
  readonly #context: Context;
  #scratch?: OffscreenCanvasRenderingContext2D | null;
  #font = '';
  scale = 1;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Begins a picture: sizes the canvas, in CSS pixels, and clears it. */
  reset(width: number, height: number, scale: number): void {
    const context = this.#context;
    const { canvas } = context;
    const [pixelsWide, pixelsHigh] = [Math.round(width * scale), Math.round(height * scale)];
    if (canvas.width !== pixelsWide) canvas.width = pixelsWide;
    if (canvas.height !== pixelsHigh) canvas.height = pixelsHigh;
    this.scale = scale;
    this.#font = '';
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.clearRect(0, 0, width + 1, height + 1);
    context.lineCap = 'round';
    context.lineJoin = 'round';
    context.textAlign = 'center';
    context.imageSmoothingEnabled = false;
  }

  fill(box: Box, color: Rgb): void {
    this.#context.fillStyle = toCss(color);
    if (box.radius) {
      this.#beginBoxPath(box);
      this.#context.fill();
    } else {
      // Edges snap to whole device pixels, or the thin gaps between cells would blur unevenly.
      const [x, y] = [this.#snap(box.x), this.#snap(box.y)];
      const [right, bottom] = [this.#snap(box.x + box.width), this.#snap(box.y + box.height)];
      this.#context.fillRect(x, y, right - x, bottom - y);
    }
  }

  outline(box: Box, stroke: LineStyle): void {
    this.#beginBoxPath(box);
    this.#stroke(stroke);
  }

  line(points: Point[], stroke: LineStyle): void {
    this.#context.beginPath();
    for (const [x, y] of points) this.#context.lineTo(x, y);
    this.#stroke(stroke);
  }

  text(text: string, [x, y]: Point, { color, size, weight, font }: TextStyle): void {
    const wanted = `${weight} ${size}px ${font}`;
    // Setting a font parses it, even if it is the same.
    if (wanted !== this.#font) this.#context.font = wanted;
    this.#font = wanted;
    this.#context.fillStyle = toCss(color);
    // Digits and capitals are about 0.72 em tall in any system font, while 'middle' varies.
    this.#context.fillText(text, x, y + size * 0.36);
  }

  image({ width, height, data }: DotImage, box: Box): void {
    if (this.#scratch?.canvas.width !== width || this.#scratch.canvas.height !== height) {
      this.#scratch = new OffscreenCanvas(width, height).getContext('2d');
    }
    if (!this.#scratch) return;
    this.#scratch.putImageData(new ImageData(data, width, height), 0, 0);
    this.#context.drawImage(this.#scratch.canvas, box.x, box.y, box.width, box.height);
  }

  #snap(length: number): number {
    return Math.round(length * this.scale) / this.scale;
  }

  #beginBoxPath({ x, y, width, height, radius = 0 }: Box): void {
    this.#context.beginPath();
    this.#context.roundRect(x, y, width, height, radius);
  }

  #stroke({ color, width, dash = [] }: LineStyle): void {
    this.#context.strokeStyle = toCss(color);
    this.#context.lineWidth = width;
    this.#context.setLineDash(dash);
    this.#context.stroke();
  }
}
