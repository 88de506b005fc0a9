import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { positionOfStop } from '../timeline/grains.ts';
import { FramePainter, type Illustration } from './picture.ts';

const SIDE = 720;
/** A longer range skips stops evenly. */
const MAX_FRAMES = 150;
/** A range is played in about this time, within the limits for a frame. */
const PLAY_MS = 9000;
const FRAME_MS = { least: 60, most: 700, last: 2000 };
/** The last of the 256 colours marks a pixel that stays as it was. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;

/** The stops from `from` to `to` of the illustration's grain, as a GIF that loops. */
export function gifOf(
  illustration: Illustration,
  [from, to]: readonly [from: number, to: number],
  onProgress: (share: number) => void,
): Blob {
  const painter = new FramePainter(illustration, SIDE, 1);
  const count = Math.min(to - from + 1, MAX_FRAMES);
  const frameAt = (frame: number): ImageData => {
    const stop = from + Math.round((frame * (to - from)) / Math.max(count - 1, 1));
    const context = painter.paint(positionOfStop(illustration.timeline, illustration.grain, stop));
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  };
  const colors = colorsOf([0, count >> 1, count - 1].map(frameAt));
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, at) => colors[at] ?? [0, 0, 0]);
  const delay = Math.min(Math.max(PLAY_MS / count, FRAME_MS.least), FRAME_MS.most);

  const encoder = GIFEncoder();
  let shown: Uint8Array | undefined;
  for (let frame = 0; frame < count; frame++) {
    onProgress(frame / count);
    const { data, width, height } = frameAt(frame);
    const pixels = applyPalette(data, colors);
    encoder.writeFrame(shown ? changes(shown, pixels) : pixels, width, height, {
      palette: shown ? undefined : palette,
      delay: frame === count - 1 ? FRAME_MS.last : delay,
      transparent: shown !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    shown = pixels;
  }
  encoder.finish();
  return new Blob([encoder.bytesView()], { type: 'image/gif' });
}

/** One set of colours for all frames, or still cells would flicker. */
function colorsOf(samples: ImageData[]): number[][] {
  const { length } = samples[0].data;
  const joined = new Uint8ClampedArray(samples.length * length);
  for (const [at, { data }] of samples.entries()) joined.set(data, at * length);
  return quantize(joined, UNCHANGED);
}

function changes(before: Uint8Array, after: Uint8Array): Uint8Array {
  return after.map((color, at) => (color === before[at] ? UNCHANGED : color));
}
