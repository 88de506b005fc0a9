// The core of the engine. Each of its users has a file of free functions beside this one, so that a
// bundle holds only what it calls. They hand out plain data, never a view of the heap.

import type { MainModule, Query as WasmQuery } from '#wasm';
import { type ErrorCode, messageOf, RingwalkError } from './errors.ts';
import { type Size, sizeOf, writeCells } from './grid.ts';
import { resolveQuery } from './query.ts';
import type { Grid, Options } from './types.ts';

/** Returns a function that starts this module when first called, and then shares its engine. */
export function engineLoader(createModule: () => Promise<MainModule>): () => Promise<Engine> {
  let loading: Promise<Engine> | undefined;
  const fail = (cause: unknown) => {
    loading = undefined;
    throw new RingwalkError(
      'load-failed',
      'Ringwalk could not start its WebAssembly. It needs Chrome 111, Firefox 114, ' +
        "Safari 16.4 or later, and 'wasm-unsafe-eval' in any content security policy.",
      { cause },
    );
  };
  return () => {
    loading ??= createModule().then((wasm) => new Engine(wasm), fail);
    return loading;
  };
}

export class Engine {
  /** Only the files of this folder may use it. */
  readonly wasm: MainModule;

  constructor(wasm: MainModule) {
    this.wasm = wasm;
  }

  get heapBytes(): number {
    return this.wasm.HEAPU8.length;
  }

  /** Views are valid inside `work` alone: the heap may move, and their contents are then freed. */
  call<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      // JavaScript reports a failed allocation as a RangeError.
      throw error instanceof RangeError ? outOfMemory(messageOf(error)) : error;
    } finally {
      this.wasm.release();
    }
  }

  /** Checks a grid and its options, and makes a call with the grid staged. */
  callWithGrid<T>(grid: Grid, options: Options | undefined, work: (query: WasmQuery) => T): T {
    const size = sizeOf(grid);
    const { rules, start, goal } = resolveQuery(size, options);
    return this.call(() => {
      this.stage(grid, size);
      return work({ rules: this.wasm.Rules[rules], start, goal });
    });
  }

  /** Copies a grid into the heap, where it stays until the call ends. */
  stage(grid: Grid, size: Size): void {
    const address = this.expect(this.wasm.stageGrid(size.rows, size.cols));
    writeCells(grid, size, this.wasm.HEAPU8, address);
  }

  /** Throws the error that C++ left behind if it returned undefined, 0 or false. */
  expect<T>(value: T | undefined): T {
    if (value) return value;
    const { code, message } = this.wasm.lastError();
    throw code === 'out-of-memory'
      ? outOfMemory('the WebAssembly heap cannot grow')
      : new RingwalkError(code as ErrorCode, message);
  }

  /** The fields of a result from C++, with each view of the heap replaced by a copy. */
  copy<T extends object>(result: T | undefined): T {
    const fields = Object.entries(this.expect(result)).map(([name, value]) => [
      name,
      ArrayBuffer.isView(value) ? (value as Uint8Array).slice() : value,
    ]);
    return Object.fromEntries(fields);
  }
}

function outOfMemory(detail: string): RingwalkError {
  return new RingwalkError(
    'out-of-memory',
    `There is not enough memory for this grid (${detail}). ` +
      'Use a smaller grid, or dispose of prepared grids.',
  );
}
