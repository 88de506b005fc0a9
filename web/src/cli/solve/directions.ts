import type { Cell } from '../../engine/types.ts';

/**
 * A path's moves by their initials: up, down, left and right. A diagonal move has two letters, so
 * with eight moves there are spaces between them.
 */
export function directionsOf(path: Cell[], hasDiagonals: boolean): string {
  const moves = path.slice(1).map(([row, col], step) => {
    const [lastRow, lastCol] = path[step];
    return ['U', '', 'D'][row - lastRow + 1] + ['L', '', 'R'][col - lastCol + 1];
  });
  return moves.join(hasDiagonals ? ' ' : '');
}
