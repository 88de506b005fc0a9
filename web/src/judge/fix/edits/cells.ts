// The wrong value for a cell of the grid: another of its values, or a number for a character.

import { type CellText, pairsOf } from '../syntax/roles.ts';
import type { Source } from '../syntax/source.ts';
import { enclosing, isCondition, isLogical, isNegation, type Node } from '../syntax/tree.ts';
import { changeIn, type Edit, put, replace } from '../syntax/writing.ts';

export function* cells(source: Source): Iterable<Edit> {
  const { table, cellValues, problem } = source;
  for (const node of source.all('binary', 'assignment')) {
    const [left, right] = node.parts;
    const isValue = right?.kind === 'number' || right?.kind === 'string';
    if (left.kind !== 'index' || !isValue || !/^[=!]=*$/.test(node.op)) continue;
    const isOfGrid = isGridCell(source, left);
    // A character was meant, if the grid holds them and this is no character of its own.
    const isForeign =
      isOfGrid && !!problem.problem.signature.grid.symbols && !cellValues.includes(right.text);
    for (const value of cellValues.filter((one) => one !== right.text)) {
      if (isOfGrid) {
        const edit = changeIn(node, isForeign ? 1 : 2, put(right, value));
        yield { ...edit, pattern: `${right.text} ${value}` };
      }
      // Once a grid holds marks or distances, "a wall" and "not open" are different tests.
      if (node.kind === 'assignment') continue;
      const op = node.op.startsWith('=') ? table.unequal : table.equal;
      yield replace(node, `${left.text} ${op} ${value}`, isOfGrid ? 2 : 4);
    }
  }
  yield* flatCosts(source);
  // Every character counts as true, and with three values a cell is not one or the other.
  if (!problem.problem.signature.grid.symbols && cellValues.length === 2) return;
  for (const node of source.all('index').filter((one) => isGridCell(source, one))) {
    const test = node.parent && isNegation(node.parent) ? node.parent : node;
    if (!isCondition(test) && !(test.parent && isLogical(test.parent))) continue;
    for (const value of cellValues)
      yield replace(test, `${node.text} ${table.equal} ${value}`, 1.5);
  }
}

/** Where only obstacles cost something, a move costs the value of its cell, and not 1. */
function* flatCosts(source: Source): Iterable<Edit> {
  const { grid, problem } = source;
  if (!problem.hasFreeMoves && !source.extra('number')) return;
  for (const sum of source
    .all('binary')
    .filter(({ op, parts }) => /^[-+]$/.test(op) && parts[1].text === '1')) {
    const cell = newestCell(source, sum);
    const isCoordinate = pairsOf(source).flat().includes(sum.parts[0].text);
    if (
      !cell ||
      isCoordinate ||
      !enclosing(sum, 'loop') ||
      sum.parent?.kind === 'index' ||
      sum.follows.startsWith('==')
    )
      continue;
    yield changeIn(sum, 2.2, put(sum.parts[1], `${grid}[${cell[0]}][${cell[1]}]`));
  }
}

function newestCell(source: Source, place: Node): CellText | undefined {
  const age = ([row]: CellText) => source.definitionOf(row, place)?.from ?? -1;
  return pairsOf(source)
    .filter((cell) => age(cell) >= 0)
    .sort((a, b) => age(b) - age(a))[0];
}

/** A helper may know the grid by another name, as its own parameter. */
function isGridCell(source: Source, { parts: [row] }: Node): boolean {
  const table = row.kind === 'index' ? row.parts[0] : undefined;
  if (!table) return false;
  return (
    table.text === source.grid ||
    source.definitionOf(table.text, table)?.parent?.kind === 'parameters'
  );
}
