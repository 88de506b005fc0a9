import {
  ConsoleStdout,
  Directory,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
} from '@bjorn3/browser_wasi_shim';
import { parseTar } from 'nanotar';
import flags from '../flags.json';
import type { Toolchain } from './parts.ts';

export interface Compiled {
  /** A wasm32-wasip1 module. There is none after an error, or with `-fsyntax-only`. */
  wasm?: Uint8Array<ArrayBuffer>;
  /** What the compiler and the linker printed. */
  messages: string;
}

type Folder = Map<string, Inode>;

const OUTPUT = 'out.wasm';
/** The headers are the very ones that it was made from, so checking them would only cost time. */
const PRELUDE = ['-include-pch', '/usr/prelude.pch', '-Xclang', '-fno-validate-pch'];

/** Clang and its linker, on files in memory. A browser allows it in a worker only. */
export class Clang {
  readonly #module: WebAssembly.Module;
  readonly #system: Folder = new Map();
  /** The commands that the driver gave for each list of arguments. */
  readonly #plans = new Map<string, string[][]>();

  constructor({ module, files }: Toolchain) {
    this.#module = module;
    for (const { name, data } of parseTar(files)) addFile(this.#system, name, data);
  }

  /**
   * Compiles each `.cpp` file after prelude.h, and links them. The other files can be included.
   * `args` follow those of flags.json.
   */
  compile(files: Record<string, string>, args: string[] = []): Compiled {
    const root: Folder = new Map(this.#system);
    const encoder = new TextEncoder();
    for (const [path, text] of Object.entries(files)) addFile(root, path, encoder.encode(text));
    const sources = Object.keys(files).filter((path) => path.endsWith('.cpp'));
    const link = args.includes('-fsyntax-only') ? [] : [...flags.link, '-o', OUTPUT];

    let messages = '';
    const commands = this.#plan([...flags.compile, ...PRELUDE, ...link, ...args, ...sources], root);
    root.set('tmp', new Directory([]));
    for (const command of commands) {
      const { ok, printed } = this.#run(command, root);
      messages += printed;
      if (!ok) return { messages };
    }
    const output = root.get(OUTPUT);
    return { wasm: output instanceof File ? new Uint8Array(output.data) : undefined, messages };
  }

  /** WASI cannot start a process, so the driver is only asked which commands it would run. */
  #plan(args: string[], root: Folder): string[][] {
    const key = JSON.stringify(args);
    const known = this.#plans.get(key);
    if (known) return known;
    // The driver leaves empty files in its temporary folder, which the compiler cannot replace.
    const scratch: Folder = new Map([...root, ['tmp', new Directory([])]]);
    const { ok, printed } = this.#run(['clang++', '-###', ...args], scratch);
    if (!ok) throw new Error(`Clang refused its arguments: ${printed}`);
    const lines = printed.split('\n').filter((line) => line.startsWith(' "'));
    const commands = lines.map((line) =>
      [...line.matchAll(/"((?:[^"\\]|\\.)*)"/g)]
        .map(([, word]) => word.replace(/\\(.)/g, '$1'))
        // The compiler's command starts with the program's own path, which WASI leaves empty.
        .filter((word, index) => index > 0 || word !== ''),
    );
    this.#plans.set(key, commands);
    return commands;
  }

  #run(command: string[], root: Folder): { ok: boolean; printed: string } {
    let printed = '';
    const decoder = new TextDecoder();
    const output = new ConsoleStdout((bytes) => {
      printed += decoder.decode(bytes, { stream: true });
    });
    const streams = [new OpenFile(new File([])), output, output, new PreopenDirectory('/', root)];
    const wasi = new WASI(['llvm', ...command], [], streams, { debug: false });
    // LLVM keeps its state in globals, so each command needs an instance of its own.
    const imports = { wasi_snapshot_preview1: wasi.wasiImport };
    const instance = new WebAssembly.Instance(this.#module, imports);
    try {
      const ok = wasi.start(instance as Parameters<WASI['start']>[0]) === 0;
      return { ok, printed };
    } catch (error) {
      // Deeply nested code can use up the stack, and a huge table the memory.
      return { ok: false, printed: `${printed}\nerror: the compiler crashed (${error})\n` };
    }
  }
}

function addFile(folder: Folder, path: string, data: Uint8Array = new Uint8Array()): void {
  const [name, ...rest] = path.split('/');
  if (rest.length === 0) {
    // The constructor would copy the bytes.
    folder.set(name, Object.assign(new File([]), { data }));
    return;
  }
  const known = folder.get(name);
  const child = known instanceof Directory ? known : new Directory([]);
  folder.set(name, child);
  addFile(child.contents, rest.join('/'), data);
}
