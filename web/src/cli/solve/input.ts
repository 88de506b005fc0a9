import { createReadStream } from 'node:fs';
import { hasPngSignature } from 'fast-png';
import { grouped } from '../../common/format.ts';
import { RingwalkError } from '../../engine/errors.ts';
import type { ParsedGrid, Ringwalk } from '../../engine/types.ts';
import { loadEngine } from '../../engine/wasm.ts';
import { decodeText } from '../../formats/decode.ts';
import { gridFromPixels, type PixelOptions } from '../../formats/pixels.ts';
import { reasonOf, UsageError } from '../messages.ts';
import { decodePng } from './png.ts';

export type LoadedGrid = Omit<ParsedGrid, 'format'>;

/** Just under the longest string that Node can hold. */
const MAX_BYTES = 500_000_000;

export async function loadGrid(
  rw: Ringwalk,
  file: string,
  options: PixelOptions,
): Promise<LoadedGrid> {
  const name = file === '-' ? 'standard input' : file;
  const bytes = await readBytes(file, name);
  try {
    if (hasPngSignature(bytes)) return gridFromPixels(decodePng(bytes), options);
    const text = decodeText(bytes);
    if (options.cellSize !== undefined || options.threshold !== undefined) {
      throw new UsageError(`--cell-size and --threshold are for pictures, but ${name} is text.`);
    }
    return rw.parse(text, { invert: options.invert });
  } catch (error) {
    if (!(error instanceof RingwalkError)) throw error;
    const pointer = error.code === 'bad-cell' ? await pointerText(decodeText(bytes)) : '';
    throw new UsageError(`${name}: ${error.message}${pointer}`);
  }
}

/** Says where to go with a grid that is another problem's. */
async function pointerText(text: string): Promise<string> {
  const { pointerFor } = await import('../../problems/pointer.ts');
  const pointer = pointerFor(await loadEngine(), text);
  if (!pointer) return '';
  return ` ${pointer.text} The site shows that problem at next.html#${pointer.problem.section}, and \`ringwalk check\` checks a solution to it.`;
}

async function readBytes(file: string, name: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > MAX_BYTES) throw new Error(`it is over the limit of ${grouped(MAX_BYTES)} bytes`);
      chunks.push(chunk);
    }
  } catch (error) {
    throw new UsageError(`Cannot read ${name}: ${reasonOf(error)}.`);
  }
  return Buffer.concat(chunks);
}
