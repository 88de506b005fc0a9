import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { brotliDecompressSync } from 'node:zlib';

/** The path of a file that the build writes for `ringwalk check`. */
export function builtFile(name: string): string {
  return createRequire(import.meta.url).resolve(`#check/${name}`);
}

export function readBuiltText(name: string): string {
  return brotliDecompressSync(readFileSync(builtFile(`${name}.br`))).toString();
}
