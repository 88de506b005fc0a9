// Runs clang++ on files in memory. This is JavaScript so that the build can run it too.

import { ConsoleStdout, Directory, File, OpenFile, WASI } from '@bjorn3/browser_wasi_shim';
import { Root } from './file-system.js';

/** @typedef {import('./file-system.js').Folder} Folder */
/** @typedef {{ succeeded: boolean, messages: string }} Outcome */

export class Driver {
  #module;
  /**
   * The commands for each list of arguments that has been used.
   * @type {Map<string, string[][]>}
   */
  #plans = new Map();

  /** @param {WebAssembly.Module} module One WASI program that is all of LLVM's tools. */
  constructor(module) {
    this.#module = module;
  }

  /**
   * Does what `clang++` with these arguments does, and leaves the output in `root`.
   * @param {string[]} args
   * @param {Folder} root
   * @returns {Outcome}
   */
  run(args, root) {
    const commands = this.#plan(args, root);
    root.set('tmp', new Directory([]));
    let messages = '';
    for (const command of commands) {
      const outcome = this.#runTool(command, root);
      messages += outcome.messages;
      if (!outcome.succeeded) return { succeeded: false, messages };
    }
    return { succeeded: true, messages };
  }

  /**
   * WASI cannot start a process, so `clang++` is only asked which commands it would run.
   * @param {string[]} args
   * @param {Folder} root
   */
  #plan(args, root) {
    const key = JSON.stringify(args);
    const known = this.#plans.get(key);
    if (known) return known;
    // It leaves empty files in its temporary folder, which the compiler could not replace.
    const scratch = new Map([...root, ['tmp', new Directory([])]]);
    const { succeeded, messages } = this.#runTool(['clang++', '-###', ...args], scratch);
    if (!succeeded) throw new Error(`Clang refused its arguments: ${messages}`);
    const commands = messages
      .split('\n')
      .filter((line) => line.startsWith(' "'))
      .map(wordsOf);
    this.#plans.set(key, commands);
    return commands;
  }

  /**
   * @param {string[]} command
   * @param {Folder} root
   * @returns {Outcome}
   */
  #runTool(command, root) {
    let messages = '';
    const decoder = new TextDecoder();
    const output = new ConsoleStdout((bytes) => {
      messages += decoder.decode(bytes, { stream: true });
    });
    const streams = [new OpenFile(new File([])), output, output, new Root(root)];
    const wasi = new WASI(['llvm', ...command], [], streams, { debug: false });
    // LLVM keeps its state in globals, so each command needs an instance of its own.
    const imports = { wasi_snapshot_preview1: wasi.wasiImport };
    const instance = new WebAssembly.Instance(this.#module, imports);
    try {
      const code = wasi.start(
        /** @type {WASI['inst'] & { exports: { _start(): void } }} */ (instance),
      );
      return { succeeded: code === 0, messages };
    } catch (error) {
      // Deeply nested code can use up the stack, and a huge table the memory.
      return {
        succeeded: false,
        messages: `${messages}\nerror: the compiler crashed (${error})\n`,
      };
    }
  }
}

/**
 * A command's quoted words. The compiler's start with the program's path, which WASI leaves empty.
 * @param {string} line
 */
function wordsOf(line) {
  const words = [...line.replace(/^ ""/, '').matchAll(/"((?:[^"\\]|\\.)*)"/g)];
  return words.map(([, word]) => word.replace(/\\(.)/g, '$1'));
}
