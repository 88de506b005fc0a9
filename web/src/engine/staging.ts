// How a request goes into the heap and its answer comes out. SearchExchange in
// cpp/bindings/library.cpp has the layout.

import type { Engine } from './core.ts';
import { type Size, writeCells } from './grid.ts';
import type { Request } from './request.ts';
import type { Cell, Grid } from './types.ts';

const PATH = 11;
const LENGTH = 12;
const REACHED = 13;
const WALKABLE = 14;
const ROOM = 24;
const ROOM_BYTES = 8192;
const BYTES_PER_END = 8;
const CACHE_LINE = 64;

/** What is searched: a grid, or the address of a prepared one. */
export type Subject = Grid | number;

/** Copies a path out of the heap, where it is `length` words from `first`. */
export type PathReader<T> = (size: Size, heap: Int32Array, first: number, length: number) => T;

/** It stays in the heap until the engine's call ends. */
export function stage(engine: Engine, subject: Subject, size: Size, request: Request): void {
  const { wasm } = engine;
  const { starts, goals, walkable } = request;
  const isPrepared = typeof subject === 'number';
  const first = wasm.searchExchange >>> 2;
  const bytes = bytesFor(request, isPrepared ? 0 : size.rows * size.cols);
  const ends = bytes <= ROOM_BYTES ? 4 * (first + ROOM) : engine.expect(wasm.stageGrid(1, bytes));
  const cells = (ends + bytesFor(request, 0)) & -CACHE_LINE;
  if (!isPrepared) writeCells(subject, size, wasm.HEAPU8, cells, walkable ? 255 : 1);
  const heap = wasm.HEAP32;
  writeEnds(goals, heap, writeEnds(starts, heap, ends >>> 2));
  heap[first] = size.rows;
  heap[first + 1] = size.cols;
  heap[first + 2] = isPrepared ? subject : 0;
  heap[first + 3] = cells;
  heap[first + 4] = ends;
  heap[first + 5] = starts.length;
  heap[first + 6] = goals.length;
  heap[first + 7] = wasm.Rules[request.rules].value;
  heap[first + 8] = request.maxLength;
  heap[first + 9] = request.closest ? 1 : 0;
  heap[first + 10] = walkable ? 1 : 0;
  if (!walkable) return;
  heap.fill(0, first + WALKABLE, first + WALKABLE + 8);
  for (const value of walkable) heap[first + WALKABLE + (value >> 5)] |= 1 << (value & 31);
}

/** The ends come first, and then the cells, from the start of a cache line. */
function bytesFor({ starts, goals }: Request, cells: number): number {
  return BYTES_PER_END * (starts.length + goals.length) + CACHE_LINE + cells;
}

/** Returns the word after the last. */
function writeEnds(ends: Cell[], heap: Int32Array, first: number): number {
  for (let i = 0; i < ends.length; i++) {
    heap[first + 2 * i] = ends[i][0];
    heap[first + 2 * i + 1] = ends[i][1];
  }
  return first + 2 * ends.length;
}

export function findPath<T>(
  engine: Engine,
  subject: Subject,
  size: Size,
  request: Request,
  read: PathReader<T>,
): T {
  // A small search leaves only a short path in the heap, which the next one frees.
  return bytesFor(request, size.rows * size.cols) <= ROOM_BYTES
    ? searchPath(engine, subject, size, request, read)
    : engine.call(() => searchPath(engine, subject, size, request, read));
}

function searchPath<T>(
  engine: Engine,
  subject: Subject,
  size: Size,
  request: Request,
  read: PathReader<T>,
): T {
  const { wasm } = engine;
  stage(engine, subject, size, request);
  engine.expect(wasm.searchPath());
  const heap = wasm.HEAP32;
  const first = wasm.searchExchange >>> 2;
  return read(size, heap, heap[first + PATH] >>> 2, heap[first + LENGTH]);
}

/** Whether the last path that was found ends on a goal. */
export function hasReached({ wasm }: Engine): boolean {
  return wasm.HEAP32[(wasm.searchExchange >>> 2) + REACHED] === 1;
}

export function findField(
  engine: Engine,
  subject: Subject,
  size: Size,
  request: Request,
  search: 'searchDistances' | 'searchFlow',
): Int32Array {
  return engine.call(() => {
    stage(engine, subject, size, request);
    const field = request.out ?? new Int32Array(size.rows * size.cols);
    engine.expect(engine.wasm[search](new FieldReader(engine, field)));
    return field;
  });
}

/** Receives the pieces of a field, as FieldWriter in cpp/include/ringwalk/search.h describes. */
class FieldReader {
  readonly engine: Engine;
  readonly field: Int32Array;

  constructor(engine: Engine, field: Int32Array) {
    this.engine = engine;
    this.field = field;
  }

  run(address: number, count: number, first: number): void {
    const word = address >>> 2;
    this.field.set(this.engine.wasm.HEAP32.subarray(word, word + count), first);
  }

  clear(): void {
    this.field.fill(-1);
  }

  entries(address: number, count: number): void {
    const { field } = this;
    const heap = this.engine.wasm.HEAP32;
    const first = address >>> 2;
    for (let word = first; word < first + 2 * count; word += 2) field[heap[word]] = heap[word + 1];
  }
}
