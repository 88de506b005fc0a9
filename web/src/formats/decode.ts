import { RingwalkError } from '../engine/errors.ts';

const SAVE_AS_CSV = 'Save the sheet as CSV, or copy and paste its cells.';

/** Files that people try by mistake, by their first bytes. */
const BINARY_KINDS: { start: RegExp; name: string; advice: string; picture?: true }[] = [
  { start: /^\x89PNG/, name: 'a PNG picture', advice: 'Load it as a picture.', picture: true },
  { start: /^\xff\xd8\xff/, name: 'a JPEG picture', advice: 'Save it as PNG.', picture: true },
  { start: /^GIF8[79]a/, name: 'a GIF picture', advice: 'Save it as PNG.', picture: true },
  { start: /^BM.{4}\0{4}/s, name: 'a BMP picture', advice: 'Save it as PNG.', picture: true },
  { start: /^RIFF.{4}WEBP/s, name: 'a WebP picture', advice: 'Save it as PNG.', picture: true },
  { start: /^.{4}ftypavif/s, name: 'an AVIF picture', advice: 'Save it as PNG.', picture: true },
  { start: /^P[4-6]\s+[\d#]/, name: 'a binary Netpbm picture', advice: 'Save it as PNG.' },
  { start: /^PK[^ -~]{2}/, name: 'a workbook or a ZIP archive', advice: SAVE_AS_CSV },
  { start: /^\xd0\xcf.\xe0/, name: 'an Office document', advice: SAVE_AS_CSV },
  { start: /^\x93NUMPY/, name: 'a NumPy array', advice: 'Save it with numpy.savetxt.' },
  { start: /^MATLAB \d\.\d MAT/, name: 'a MAT-file', advice: 'Save it with writematrix.' },
  { start: /^[^ -~]\x8b[^ -~]/, name: 'compressed', advice: 'Unpack it first.' },
  { start: /^%PDF-/, name: 'a PDF document', advice: 'Copy and paste the grid.' },
  { start: /^\{\\rtf/, name: 'rich text (RTF)', advice: 'Save it as plain text.' },
];

const SAMPLE_BYTES = 4096;

/** Whether these first bytes of a file (16 are enough) are a picture that browsers can show. */
export function isPicture(bytes: Uint8Array): boolean {
  return kindOf(bytes)?.picture ?? false;
}

/**
 * A file's text: UTF-8, or UTF-16 or UTF-32 with or without a byte-order mark, or else
 * Windows-1252, in which Excel saves CSV. Throws `bad-text` for a file that is not text.
 */
export function decodeText(bytes: Uint8Array): string {
  const kind = kindOf(bytes);
  if (kind) {
    throw new RingwalkError('bad-text', `The file is ${kind.name}, not text. ${kind.advice}`);
  }
  const text = decode(bytes);
  if (text.includes('\0')) {
    throw new RingwalkError('bad-text', 'The file is binary, not text. Save the grid as CSV.');
  }
  return text;
}

function kindOf(bytes: Uint8Array) {
  const head = String.fromCharCode(...bytes.subarray(0, 16));
  return BINARY_KINDS.find(({ start }) => start.test(head));
}

function decode(bytes: Uint8Array): string {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  // A grid is mostly ASCII, so wide encodings show as zero bytes in regular places.
  const mostlyZeroAt = (offset: number, step: number) => {
    const column = sample.filter((_, index) => index % step === offset);
    return column.filter((byte) => byte === 0).length * 2 > column.length;
  };
  const mark = (bytes[0] << 8) | bytes[1];
  if (bytes.length % 4 === 0) {
    if (mostlyZeroAt(2, 4) && mostlyZeroAt(3, 4)) return decodeUtf32(bytes, true);
    if (mostlyZeroAt(0, 4) && mostlyZeroAt(1, 4)) return decodeUtf32(bytes, false);
  }
  if (mark === 0xfffe || (mark !== 0xfeff && mostlyZeroAt(1, 2))) return decodeUtf16(bytes, 'le');
  if (mark === 0xfeff || mostlyZeroAt(0, 2)) return decodeUtf16(bytes, 'be');
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Unless it streams, Node 20 takes this for Latin-1, and loses curly quotes and dashes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

function decodeUtf16(bytes: Uint8Array, order: 'le' | 'be'): string {
  if (bytes.length % 2 === 1) {
    throw new RingwalkError('bad-text', 'The file is binary, or UTF-16 text that was cut off.');
  }
  return new TextDecoder(`utf-16${order}`).decode(bytes);
}

function decodeUtf32(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let text = '';
  for (let offset = 0; offset < bytes.length; offset += 4) {
    const code = view.getUint32(offset, littleEndian);
    text += code > 0x10ffff ? '\0' : String.fromCodePoint(code);
  }
  return text.replace(/^\ufeff/, '');
}
