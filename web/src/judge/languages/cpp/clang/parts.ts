// Reads the compressed parts that scripts/toolchain/clang.mjs makes.

/** Clang, ready to run. It can be posted to another thread, with the code compiled for it. */
export interface Toolchain {
  /** One program that is the driver, the compiler and the linker. */
  module: WebAssembly.Module;
  /** A tar archive of the headers, the libraries and the precompiled prelude. */
  files: ArrayBuffer;
}

/** @param parts The parts in their order, each under its name or address. */
export async function unpack(parts: Map<string, Blob>): Promise<Toolchain> {
  const join = async (archive: string) => {
    const own = [...parts].filter(([address]) => address.split('/').at(-1)?.startsWith(archive));
    return await Promise.all(own.map(([, part]) => inflate(part)));
  };
  const [module, files] = await Promise.all([
    join('compiler').then((pieces) => WebAssembly.compile(concatenate(pieces))),
    join('files').then((pieces) => concatenate(pieces)),
  ]);
  return { module, files };
}

function inflate(part: Blob): Promise<ArrayBuffer> {
  return new Response(part.stream().pipeThrough(new DecompressionStream('deflate'))).arrayBuffer();
}

function concatenate(pieces: ArrayBuffer[]): ArrayBuffer {
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.byteLength, 0));
  let offset = 0;
  for (const piece of pieces) {
    whole.set(new Uint8Array(piece), offset);
    offset += piece.byteLength;
  }
  return whole.buffer;
}
