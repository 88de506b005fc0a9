import { parseTar } from 'nanotar';
import flags from '../flags.json';
import { Driver } from './driver.js';
import { addFile, type Folder, readFile } from './file-system.js';
import type { Toolchain } from './parts.ts';

export interface Compiled {
  /** A wasm32-wasip1 module. There is none after an error, or with `-fsyntax-only`. */
  wasm?: Uint8Array<ArrayBuffer>;
  /** What the compiler and the linker printed. */
  messages: string;
}

const OUTPUT = 'out.wasm';
/** The headers are the very ones that it was made from, so checking them would only cost time. */
const PRELUDE = ['-include-pch', 'prelude.pch', '-Xclang', '-fno-validate-pch'];
const LINK = [...flags.link, 'prelude.o', '-o', OUTPUT];

/** Clang and its linker, on files in memory. A browser allows it in a worker only. */
export class Clang {
  readonly #driver: Driver;
  readonly #system: Folder = new Map();

  constructor({ module, files }: Toolchain) {
    this.#driver = new Driver(module);
    for (const { name, data } of parseTar(files)) addFile(this.#system, name, data);
  }

  /**
   * Compiles each `.cpp` file after prelude.h, and links them. The other files can be included.
   * `args` follow those of flags.json.
   */
  compile(files: Record<string, string>, args: string[] = []): Compiled {
    const root = new Map(this.#system);
    for (const [path, text] of Object.entries(files)) addFile(root, path, text);
    const sources = Object.keys(files).filter((path) => path.endsWith('.cpp'));
    const link = args.includes('-fsyntax-only') ? [] : LINK;
    const { succeeded, messages } = this.#driver.run(
      [...flags.compile, ...PRELUDE, ...args, ...sources, ...link],
      root,
    );
    return { wasm: succeeded ? readFile(root, OUTPUT) : undefined, messages };
  }
}
