import { deflateSync } from 'node:zlib';
import zopfli from '@gfx/zopfli';
import type { Plugin } from 'vite';

const EMBEDDED_MODULE = /(?<=base64Decode\(")AGFz[\w+/=]+/;
const INSTANTIATION = 'WebAssembly.instantiate(binary,';
const INFLATED =
  'await new Response(new Response(binary).body' +
  '.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer()';

/**
 * Compresses the embedded WebAssembly before it is written as Base64. Base64 hides repetitions from
 * a server's gzip, which costs a third more, but gzip does take back the space that it wastes.
 * `smallest` saves a further 6%, and takes seconds.
 */
export function compactWasm({
  smallest = false,
  modules = /\.build[/\\]wasm[/\\].*\.mjs$/,
} = {}): Plugin {
  return {
    name: 'ringwalk:compact-wasm',
    transform: {
      filter: { id: modules },
      async handler(code) {
        const [base64] = EMBEDDED_MODULE.exec(code) ?? [];
        if (!base64 || !code.includes(INSTANTIATION)) {
          this.error('Emscripten has changed how it embeds WebAssembly. Update compact-wasm.ts.');
        }
        const bytes = Buffer.from(base64, 'base64');
        const packed = smallest
          ? await zopfli.zlibAsync(bytes, { numiterations: 3 })
          : deflateSync(bytes, { level: 9 });
        return code
          .replace(base64, Buffer.from(packed).toString('base64'))
          .replace(INSTANTIATION, `WebAssembly.instantiate(${INFLATED},`);
      },
    },
  };
}
