import { badOption, checkOptions, RingwalkError, shown } from './errors.ts';
import { MAX_CELLS, MAX_PAGE_CELLS } from './grid.ts';
import type { FlatGrid, ParsedGrid, ParseOptions, TextFormat } from './types.ts';
import type { Engine } from './wasm.ts';

/** Pages pass MAX_PAGE_CELLS, so that a grid too large for them is refused at once. */
export function parseGrid(
  engine: Engine,
  text: string,
  options: ParseOptions = {},
  maxCells = MAX_CELLS,
): ParsedGrid {
  if (typeof text !== 'string') {
    throw new RingwalkError('bad-text', `The text is ${shown(text)}. Pass a string.`);
  }
  const { invert = false } = checkOptions(options, '{ invert: true }');
  if (typeof invert !== 'boolean') throw badOption('invert', invert, 'It must be true or false.');
  return engine.call(() => {
    stageText(engine, text);
    const data = engine.copy(engine.wasm.parse(invert, maxCells));
    const notes = data.notes.split('\n').slice(0, -1);
    return { ...data, format: data.format as TextFormat, notes };
  });
}

/**
 * Reads a function's arguments as LeetCode writes them. Each cell of the grid is its character's
 * place in `symbols`. `extra` is the second argument's integers, or empty if the text has none.
 */
export function parseArguments(
  engine: Engine,
  text: string,
  symbols: string,
  second = { name: '', integers: 0 },
): { grid: FlatGrid; extra: number[] } {
  return engine.call(() => {
    stageText(engine, text);
    const { extra, ...grid } = engine.copy(
      engine.wasm.parseArguments(symbols, second.name, second.integers, MAX_PAGE_CELLS),
    );
    return { grid, extra: [...extra] };
  });
}

function stageText(engine: Engine, text: string): void {
  const bytes = new TextEncoder().encode(text);
  const address = engine.expect(engine.wasm.stageText(bytes.length));
  engine.wasm.HEAPU8.set(bytes, address);
}
