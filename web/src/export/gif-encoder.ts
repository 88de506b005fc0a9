import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { DotImage } from '../board/surface.ts';

/** The last frame stays this long before the GIF starts again. */
const LAST_FRAME_MS = 2000;
/** The last of the 256 colours marks a pixel that stays as it was. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;

/** A GIF that loops. Frames are asked for one at a time, so that they need not all be in memory. */
export function encodeGif(
  count: number,
  frameAt: (index: number) => DotImage,
  frameMs: number,
  onProgress?: (share: number) => void,
): Uint8Array<ArrayBuffer> {
  const colors = colorsOf([0, count >> 1, count - 1].map(frameAt));
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, at) => colors[at] ?? [0, 0, 0]);

  const encoder = GIFEncoder();
  let shown: Uint8Array | undefined;
  for (let index = 0; index < count; index++) {
    onProgress?.(index / count);
    const { data, width, height } = frameAt(index);
    const pixels = applyPalette(data, colors);
    encoder.writeFrame(shown ? changes(shown, pixels) : pixels, width, height, {
      palette: shown ? undefined : palette,
      delay: index === count - 1 ? LAST_FRAME_MS : frameMs,
      transparent: shown !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    shown = pixels;
  }
  encoder.finish();
  return encoder.bytesView();
}

/** All frames share one set of colours, or cells that stay the same would flicker. */
function colorsOf(samples: DotImage[]): number[][] {
  const { length } = samples[0].data;
  const joined = new Uint8ClampedArray(samples.length * length);
  for (const [at, { data }] of samples.entries()) joined.set(data, at * length);
  return quantize(joined, UNCHANGED);
}

function changes(before: Uint8Array, after: Uint8Array): Uint8Array {
  return after.map((color, at) => (color === before[at] ? UNCHANGED : color));
}
