import { type DecodedPng, decode } from 'fast-png';
import { RingwalkError } from '../../engine/errors.ts';
import { checkSize } from '../../engine/grid.ts';
import type { Pixels } from '../../formats/pixels.ts';

/** Offsets in the header, which every PNG has first. */
const HEADER = { width: 16, height: 20, depth: 24, interlace: 28, end: 33 };

export function decodePng(bytes: Uint8Array): Pixels {
  if (bytes.length >= HEADER.end) checkHeader(bytes);
  try {
    return toRgba(decode(bytes, { checkCrc: true }));
  } catch (cause) {
    throw new RingwalkError('bad-grid', 'The PNG picture is damaged or cut off.', { cause });
  }
}

function checkHeader(bytes: Uint8Array): void {
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  checkSize({ rows: header.getUint32(HEADER.height), cols: header.getUint32(HEADER.width) });
  // fast-png 8 would misread these without an error.
  if (bytes[HEADER.interlace] !== 0 && bytes[HEADER.depth] < 8) {
    throw new RingwalkError(
      'bad-grid',
      'An interlaced PNG with under 8 bits per pixel cannot be read. Save it without interlacing.',
    );
  }
}

function toRgba(png: DecodedPng): Pixels {
  const { width, height, channels, depth, transparency } = png;
  // A full-colour picture may also have a palette, which is only a hint.
  const palette = channels === 1 ? png.palette : undefined;
  const sampleAt = samplerOf(png);
  const scale = 255 / (2 ** depth - 1);
  const colorChannels = channels < 3 ? 1 : 3;
  const data = new Uint8ClampedArray(width * height * 4);
  for (let y = 0, out = 0; y < height; y++) {
    for (let index = 0; index < width * channels; index += channels, out += 4) {
      const entry = palette?.[sampleAt(y, index)];
      let isClear = transparency !== undefined;
      for (let part = 0; part < 3; part++) {
        const sample = sampleAt(y, index + (part % colorChannels));
        isClear &&= sample === transparency?.[part % colorChannels];
        data[out + part] = entry ? entry[part] : sample * scale;
      }
      const alpha = channels > colorChannels ? sampleAt(y, index + colorChannels) * scale : 255;
      data[out + 3] = isClear ? 0 : (entry?.[3] ?? alpha);
    }
  }
  return { width, height, data };
}

/** Below 8 bits, several samples share a byte, and each row begins a new byte. */
function samplerOf({ data, depth, height }: DecodedPng): (y: number, index: number) => number {
  const stride = data.length / height;
  if (depth >= 8) return (y, index) => data[y * stride + index];
  return (y, index) => {
    const bit = index * depth;
    return (data[y * stride + (bit >> 3)] >> (8 - depth - (bit & 7))) & (2 ** depth - 1);
  };
}
