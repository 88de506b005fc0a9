// Encodes bytes as text: base64url of a CRC-32, followed by the deflated bytes that it covers.

const CHECKSUM_BYTES = 4;

/** Undefined if the text would be longer than `maxLength`. */
export async function encodePayload(
  body: Uint8Array,
  maxLength: number,
): Promise<string | undefined> {
  const room = Math.floor((maxLength * 3) / 4) - CHECKSUM_BYTES;
  const deflated = await pipe(body, new CompressionStream('deflate-raw'), room);
  if (!deflated) return undefined;
  const payload = new Uint8Array(CHECKSUM_BYTES + deflated.length);
  new DataView(payload.buffer).setUint32(0, crc32(deflated));
  payload.set(deflated, CHECKSUM_BYTES);
  const base64 = btoa(Array.from(payload, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Undefined if the text is damaged, or holds more than `maxBytes`. */
export async function decodePayload(
  text: string,
  maxBytes: number,
): Promise<Uint8Array | undefined> {
  if (!/^[\w-]{7,}$/.test(text) || text.length % 4 === 1) return undefined;
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  const payload = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const deflated = payload.subarray(CHECKSUM_BYTES);
  if (new DataView(payload.buffer).getUint32(0) !== crc32(deflated)) return undefined;
  return pipe(deflated, new DecompressionStream('deflate-raw'), maxBytes).catch(() => undefined);
}

/** Gives up as soon as the output passes `maxBytes`. */
async function pipe(
  input: Uint8Array,
  transform: CompressionStream | DecompressionStream,
  maxBytes: number,
): Promise<Uint8Array | undefined> {
  const reader = inPieces(input).pipeThrough<Uint8Array>(transform).getReader();
  const output = new Uint8Array(maxBytes);
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    if (length + next.value.length > maxBytes) {
      await reader.cancel();
      return undefined;
    }
    output.set(next.value, length);
    length += next.value.length;
  }
  return output.subarray(0, length);
}

/** Streams small pieces, because a browser inflates each piece whole, up to a thousandfold. */
function inPieces(bytes: Uint8Array): ReadableStream<BufferSource> {
  const pieceBytes = 4096;
  let at = 0;
  return new ReadableStream({
    pull(controller) {
      if (at < bytes.length) controller.enqueue(bytes.slice(at, at + pieceBytes));
      else controller.close();
      at += pieceBytes;
    },
  });
}

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}
