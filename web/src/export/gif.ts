import { positionOfStop } from '../timeline/grains.ts';
import { encodeGif } from './gif-encoder.ts';
import { framePainter, type Illustration } from './picture.ts';

const SIDE = 720;
/** A range with more stops than this is sampled evenly. */
const MAX_FRAMES = 150;
/** A range is played in about this time, within the limits for a frame. */
const PLAY_MS = 9000;
const FRAME_MS = { least: 60, most: 700 };

/** The stops from `from` to `to` of the illustration's grain, as a GIF that loops. */
export function gifOf(
  illustration: Illustration,
  [from, to]: readonly [from: number, to: number],
  onProgress: (share: number) => void,
): Blob {
  const paint = framePainter(illustration, SIDE, 1);
  const count = Math.min(to - from + 1, MAX_FRAMES);
  const frameAt = (frame: number): ImageData => {
    const stop = from + Math.round((frame * (to - from)) / Math.max(count - 1, 1));
    const context = paint(positionOfStop(illustration.timeline, illustration.grain, stop));
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  };
  const delay = Math.min(Math.max(PLAY_MS / count, FRAME_MS.least), FRAME_MS.most);
  return new Blob([encodeGif(count, frameAt, delay, onProgress)], { type: 'image/gif' });
}
