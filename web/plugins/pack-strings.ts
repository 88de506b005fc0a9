import { basename } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { parse, type Token, tokTypes } from 'acorn';
import type { Plugin } from 'vite';

const LONG_STRING = 1000;
/** With fewer characters than this to move, a chunk is not worth a second file. */
const WORTH_PACKING = 20_000;

/**
 * Moves the long strings of the judge's chunks into a compressed file beside each. They are the
 * parsers' tables and the harnesses' sources, which would take the package past 2 MB.
 */
export const packStrings: Plugin = {
  name: 'ringwalk:pack-strings',
  generateBundle: {
    order: 'pre',
    handler(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk' || !chunk.moduleIds.some((id) => id.includes('/src/judge/')))
          continue;
        const strings = longStringsIn(chunk.code);
        const json = JSON.stringify(strings.map(({ value }) => value));
        if (json.length < WORTH_PACKING) continue;
        const fileName = chunk.fileName.replace(/\.js$/, '.strings.br');
        this.emitFile({ type: 'asset', fileName, source: brotliCompressSync(json) });
        chunk.code = readerOf(basename(fileName)) + withLookups(chunk.code, strings);
      }
    },
  },
};

type StringToken = Token & { value: string };

function longStringsIn(code: string): StringToken[] {
  const strings: StringToken[] = [];
  const onToken = (token: Token) => {
    const isLong = token.type === tokTypes.string && token.end - token.start > LONG_STRING;
    if (isLong) strings.push(token as StringToken);
  };
  parse(code, { ecmaVersion: 'latest', sourceType: 'module', onToken });
  return strings;
}

function withLookups(code: string, strings: Token[]): string {
  return strings.reduceRight(
    (text, { start, end }, index) => `${text.slice(0, start)}$strings[${index}]${text.slice(end)}`,
    code,
  );
}

function readerOf(name: string): string {
  return `import { readFileSync as $read } from 'node:fs';
import { brotliDecompressSync as $unpack } from 'node:zlib';
const $strings = JSON.parse($unpack($read(new URL('./${name}', import.meta.url))).toString());
`;
}
