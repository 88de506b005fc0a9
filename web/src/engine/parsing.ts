import { MAX_CELLS } from './grid.ts';
import { encodeRequest, type ParsedGrid, type ParseOptions, parsedGridOf } from './parsed.ts';
import type { Engine } from './wasm.ts';

/** Pages pass MAX_PAGE_CELLS, so that a grid too large for them is refused at once. */
export function parseGrid(
  engine: Engine,
  text: string,
  options?: ParseOptions,
  maxCells = MAX_CELLS,
): ParsedGrid {
  return engine.call(() => {
    const { bytes, invert } = encodeRequest(text, options);
    const address = engine.expect(engine.wasm.stageText(bytes.length) || undefined);
    engine.wasm.HEAPU8.set(bytes, address);
    return parsedGridOf(engine.copy(engine.wasm.parse(invert, maxCells)));
  });
}
