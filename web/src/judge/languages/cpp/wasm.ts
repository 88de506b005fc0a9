// C++ on Clang in WebAssembly. harness/host-wasm.h is the other side.

import { ConsoleStdout, File, OpenFile, WASI, WASIProcExit } from '@bjorn3/browser_wasi_shim';
import { messageOf } from '../../../engine/errors.ts';
import { OUTPUT_LIMIT } from '../../run/results.ts';
import type { Runtime } from '../language.ts';
import { type Backend, harnessWith, type Program, type Reply } from './backend.ts';
import type { Clang } from './clang/clang.ts';
import host from './harness/host-wasm.h?raw';
import { CppRuntime } from './runtime.ts';
import { forWasm } from './source/for-wasm.ts';

/** Why the engine ended a call, in the order of `report` in the harness. */
const TRAPS = ['engine-stack', 'stack', 'address', 'abort', 'exit'] as const;
/** The stack grows down to address 0. With fewer bytes left than this, it has run out. */
const STACK_MARGIN = 4096;
/** An instance is used again for a new start while it has no more bytes than this past its stack. */
const REUSE_LIMIT = 32 * 2 ** 20;

interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  _initialize(): void;
  reserve(size: number): number;
  serve(): void;
  report(trap: number): void;
}

export function createWasmRuntime(clang: Pick<Clang, 'compile'>, now = Date.now): Runtime {
  let output = '';
  const decoder = new TextDecoder();
  const print = (bytes: Uint8Array) => {
    if (output.length <= OUTPUT_LIMIT) output += decoder.decode(bytes, { stream: true });
  };
  const backend: Backend = {
    canCatch: false,
    now,
    adapt: forWasm,
    async build(text, isOptimised) {
      const files = { 'program.cpp': harnessWith(host) + text };
      const level = isOptimised ? '-O1' : '-O0';
      const { wasm, messages } = clang.compile(files, [
        level,
        '-ferror-limit=0',
        '-fno-caret-diagnostics',
      ]);
      if (!wasm) return messages;
      return new WasmProgram(await WebAssembly.compile(wasm), print, now);
    },
    takeOutput() {
      const taken = output;
      output = '';
      return taken;
    },
  };
  return new CppRuntime(backend);
}

class WasmProgram implements Program {
  readonly #module: WebAssembly.Module;
  readonly #print: (bytes: Uint8Array) => void;
  readonly #now: () => number;
  #exports!: Exports;
  #stackTop = 0;
  /** The memory past the stack, before any code has run. */
  #image: Uint8Array | undefined;
  #reply: Reply | undefined;
  #deadline = 0;

  constructor(module: WebAssembly.Module, print: (bytes: Uint8Array) => void, now: () => number) {
    this.#module = module;
    this.#print = print;
    this.#now = now;
  }

  async start(): Promise<Reply> {
    if (!this.#reset()) this.#instantiate();
    return this.#run(() => this.#exports._initialize()) ?? { kind: 'ready' };
  }

  /**
   * Puts the globals back as they were. Each fault needs a new start, and a new instance for each
   * keeps the garbage collector busy for far longer.
   */
  #reset(): boolean {
    const image = this.#image;
    if (!image || this.#exports.memory.buffer.byteLength - this.#stackTop > REUSE_LIMIT)
      return false;
    this.#bytes(this.#stackTop, image.length).set(image);
    return true;
  }

  #instantiate(): void {
    const output = new ConsoleStdout(this.#print);
    const wasi = new WASI([], [], [new OpenFile(new File([])), output, output], { debug: false });
    const instance = new WebAssembly.Instance(this.#module, {
      wasi_snapshot_preview1: wasi.wasiImport,
      ringwalk: {
        setDeadline: (milliseconds: number) => {
          this.#deadline = this.#now() + milliseconds;
        },
        isLate: () => this.#now() > this.#deadline,
        send: (address: number, size: number) => {
          this.#reply = JSON.parse(new TextDecoder().decode(this.#bytes(address, size)));
        },
      },
    });
    this.#exports = instance.exports as unknown as Exports;
    const { memory, __stack_pointer: stack } = this.#exports;
    wasi.initialize({ exports: { memory } });
    this.#stackTop = stack.value;
    const size = memory.buffer.byteLength - this.#stackTop;
    this.#image = size > REUSE_LIMIT ? undefined : this.#bytes(this.#stackTop, size).slice();
  }

  async request(line: string): Promise<Reply> {
    const bytes = new TextEncoder().encode(`${line}\0`);
    const reply = this.#run(() => {
      this.#bytes(this.#exports.reserve(bytes.length), bytes.length).set(bytes);
      this.#exports.serve();
    });
    return reply ?? crashed('it gave no answer');
  }

  #bytes(address: number, size: number): Uint8Array {
    return new Uint8Array(this.#exports.memory.buffer, address, size);
  }

  #run(work: () => void): Reply | undefined {
    const stack = this.#exports.__stack_pointer;
    stack.value = this.#stackTop;
    this.#reply = undefined;
    try {
      work();
    } catch (error) {
      // The harness traps on purpose after it has replied.
      if (this.#reply) return this.#reply;
      const trap = trapOf(error, stack.value);
      stack.value = this.#stackTop;
      try {
        this.#exports.report(TRAPS.indexOf(trap));
      } catch {
        return this.#reply ?? crashed(messageOf(error));
      }
    }
    return this.#reply;
  }
}

function trapOf(error: unknown, stackLeft: number): (typeof TRAPS)[number] {
  if (error instanceof WASIProcExit) return 'exit';
  if (/call stack|too much recursion/i.test(messageOf(error))) return 'engine-stack';
  if (stackLeft < STACK_MARGIN) return 'stack';
  return /unreachable/i.test(messageOf(error)) ? 'abort' : 'address';
}

/** The solution has written over the harness's own memory. */
function crashed(reason: string): Reply {
  return {
    kind: 'ended',
    failure: { kind: 'error', fault: { message: `It crashed: ${reason}.` } },
  };
}
