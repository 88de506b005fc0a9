// Reads text, files and pictures into grids.

import { grouped } from '../../common/format.ts';
import { RingwalkError } from '../../engine/errors.ts';
import { MAX_PAGE_CELLS } from '../../engine/grid.ts';
import { parseGrid } from '../../engine/parsing.ts';
import type { ParsedGrid } from '../../engine/types.ts';
import type { Engine } from '../../engine/wasm.ts';
import { decodeText, isPicture } from '../../formats/decode.ts';
import {
  exactCellSize,
  gridFromPixels,
  type PictureGrid,
  type PixelOptions,
} from '../../formats/pixels.ts';

/** `exactCellSize` is the largest cell size at which the picture would lose no detail. */
export type ImportedGrid =
  ParsedGrid | (PictureGrid & { format: 'picture'; exactCellSize: number });

/** Twelve bytes for each cell of the largest grid, enough for one indented line per cell. */
const MAX_FILE_BYTES = 12 * MAX_PAGE_CELLS;
const MAX_PIXELS = 2 ** 26;

export async function isPictureFile(file: Blob): Promise<boolean> {
  return isPicture(new Uint8Array(await file.slice(0, 16).arrayBuffer()));
}

export async function read(
  engine: Engine,
  source: string | Blob,
  options: PixelOptions,
): Promise<ImportedGrid> {
  if (typeof source === 'string') {
    return parseGrid(engine, source, { invert: options.invert }, MAX_PAGE_CELLS);
  }
  if (source.size > MAX_FILE_BYTES) {
    throw new RingwalkError(
      'too-large',
      `The file has ${grouped(source.size)} bytes. The limit is ${grouped(MAX_FILE_BYTES)}.`,
    );
  }
  if (!(await isPictureFile(source))) {
    return read(engine, decodeText(new Uint8Array(await source.arrayBuffer())), options);
  }
  const pixels = await pixelsOf(source);
  const grid = gridFromPixels(pixels, { ...options, maxCells: MAX_PAGE_CELLS });
  return {
    ...grid,
    format: 'picture',
    exactCellSize: exactCellSize(pixels, options.threshold, options.invert),
  };
}

async function pixelsOf(picture: Blob): Promise<ImageData> {
  const bitmap = await createImageBitmap(picture).catch((cause: unknown) => {
    const message = 'The picture is damaged, or in a format that this browser cannot read.';
    throw new RingwalkError('bad-grid', message, { cause });
  });
  try {
    const { width, height } = bitmap;
    const context =
      width * height <= MAX_PIXELS && new OffscreenCanvas(width, height).getContext('2d');
    if (!context) {
      throw new RingwalkError(
        'too-large',
        `The picture has ${grouped(width)} × ${grouped(height)} pixels. ` +
          `The limit is ${grouped(MAX_PIXELS)} in all, or less on a phone.`,
      );
    }
    context.drawImage(bitmap, 0, 0);
    return context.getImageData(0, 0, width, height);
  } finally {
    bitmap.close();
  }
}
