import type { Plugin } from 'vite';

const EMBEDDED_MODULE = /base64Decode\("(AGFz[\w+/=]+)"\)/;
/** Zero is the commonest byte, and would need an escape. Of the shifts tried, this gzips best. */
const SHIFT = 3;

/**
 * Writes the embedded WebAssembly as one character a byte. Base64 hides its repetitions from gzip,
 * which costs a quarter more. It must be read as UTF-8, as a module always is.
 */
export function compactWasm(): Plugin {
  return {
    name: 'ringwalk:compact-wasm',
    transform: {
      filter: { id: /\.build[/\\]wasm[/\\].*\.mjs$/ },
      handler: (code) =>
        code.replace(EMBEDDED_MODULE, (_, base64: string) => {
          const bytes = Buffer.from(base64, 'base64').map((byte) => byte + SHIFT);
          const text = JSON.stringify(Buffer.from(bytes).toString('latin1'));
          return `Uint8Array.from(${text}, (char) => char.charCodeAt(0) - ${SHIFT})`;
        }),
    },
  };
}
