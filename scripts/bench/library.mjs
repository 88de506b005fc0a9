import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildDir, packageDir } from '../lib/paths.mjs';

/**
 * @typedef {import('ringwalk').Cell} Cell
 * @typedef {import('ringwalk').FlatGrid} FlatGrid
 * @typedef {import('ringwalk').Grid} Grid
 * @typedef {import('ringwalk').Options} Options
 * @typedef {import('ringwalk').SearchResult} SearchResult
 */

/** @type {Record<string, Options>} */
export const RULES = {
  eight: { moves: 8 },
  four: { moves: 4 },
  'eight, no cutting': { moves: 8, cutCorners: false },
};

/**
 * Node loads a module only once from each path, so this imports a copy of the package.
 * @returns {Promise<typeof import('ringwalk')>}
 */
async function importAfresh() {
  const folder = mkdtempSync(join(buildDir, 'bench-'));
  try {
    cpSync(packageDir, folder, { recursive: true });
    return await import(pathToFileURL(join(folder, 'index.js')).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * The built package, through its public API. It has a WebAssembly heap of its own, whose size
 * `heapBytes` gives: the heap never shrinks, so that is the most that was ever in use.
 */
export async function loadLibrary() {
  const { instantiate } = WebAssembly;
  /** @type {WebAssembly.Memory | undefined} */
  let memory;
  /** @type {(bytes: BufferSource, imports: WebAssembly.Imports) => Promise<unknown>} */
  const watch = async (bytes, imports) => {
    const made = await instantiate(bytes, imports);
    memory = Object.values(made.instance.exports).find((x) => x instanceof WebAssembly.Memory);
    return made;
  };
  Object.assign(WebAssembly, { instantiate: watch });
  const { load } = await importAfresh();
  const rw = await load();
  Object.assign(WebAssembly, { instantiate });
  const heapBytes = () => {
    if (!memory) throw new Error('The WebAssembly heap was not found.');
    return memory.buffer.byteLength;
  };
  return { rw, heapBytes };
}

/**
 * Throws unless the result has the length that the other side found, and a legal path.
 * @param {SearchResult} result
 * @param {number} expected
 * @param {FlatGrid} grid
 * @param {Options} options
 */
export function checkAnswer({ length, path }, expected, { rows, cols, cells }, options) {
  const { moves = 8, cutCorners = true, start = [0, 0], goal = [rows - 1, cols - 1] } = options;
  /** @type {(row: number, col: number) => boolean} */
  const isOpen = (row, col) => col >= 0 && col < cols && cells[row * cols + col] === 0;
  /** @type {(cell: Cell, step: number) => boolean} */
  const isLegal = ([row, col], step) => {
    if (step === 0) return isOpen(row, col);
    const [lastRow, lastCol] = path[step - 1];
    const [down, across] = [Math.abs(row - lastRow), Math.abs(col - lastCol)];
    if (Math.max(down, across) !== 1 || !isOpen(row, col)) return false;
    if (down + across === 1) return true;
    return moves === 8 && (cutCorners || (isOpen(row, lastCol) && isOpen(lastRow, col)));
  };
  const where = `${rows} × ${cols}, ${JSON.stringify(options)}`;
  if (length !== expected) throw new Error(`${where}: lengths ${length} and ${expected} differ.`);
  const joinsEnds = length < 0 || `${path[0]};${path.at(-1)}` === `${start};${goal}`;
  if (path.length !== Math.max(length, 0) || !joinsEnds || !path.every(isLegal)) {
    throw new Error(`${where}: the path is not legal.`);
  }
}

/**
 * A path of row-major indices in the form that `checkAnswer` takes.
 * @param {Int32Array} indices
 * @param {FlatGrid} grid
 * @returns {SearchResult}
 */
export function resultOfIndices(indices, { cols }) {
  const path = Array.from(
    indices,
    (index) => /** @type {Cell} */ ([Math.floor(index / cols), index % cols]),
  );
  return { length: path.length || -1, path };
}
