// An independent judge for the tests: it shares no code with the engine.

export const RULE_SETS = {
  eight: { moves: 8 },
  eightNoCut: { moves: 8, cutCorners: false },
  four: { moves: 4 },
};

export const toRows = (picture) =>
  picture.map((row) => [...row].map((symbol) => Number(symbol === '1' || symbol === '#')));

export const isLegalStep = (rows, rules, from, to) =>
  canStep(rows, rules, from[0], from[1], to[0], to[1]);

/** It takes numbers, because the exhaustive tests would spend most of their time making pairs. */
function canStep(rows, { moves = 8, cutCorners = true }, r1, c1, r2, c2) {
  const down = Math.abs(r1 - r2);
  const across = Math.abs(c1 - c2);
  if (Math.max(down, across) !== 1 || rows[r2]?.[c2] !== 0) return false;
  if (down + across === 1) return true;
  return moves === 8 && (cutCorners || (rows[r1][c2] === 0 && rows[r2][c1] === 0));
}

export function oracleDistances(rows, options = {}) {
  const cols = rows[0].length;
  const found = new Array(rows.length * cols).fill(-1);
  const [startRow, startCol] = options.start ?? [0, 0];
  if (rows[startRow][startCol] === 1) return found;
  found[startRow * cols + startCol] = 1;
  const reached = [startRow * cols + startCol];
  for (const cell of reached) {
    const row = Math.floor(cell / cols);
    const col = cell % cols;
    for (let r = Math.max(row - 1, 0); r <= row + 1; r++) {
      for (let c = Math.max(col - 1, 0); c <= col + 1; c++) {
        if (found[r * cols + c] !== -1 || !canStep(rows, options, row, col, r, c)) continue;
        found[r * cols + c] = found[cell] + 1;
        reached.push(r * cols + c);
      }
    }
  }
  return found;
}

/** What is wrong with a result, checked step by step; undefined if nothing is. */
export function faultIn({ length, path }, rows, options = {}) {
  const { start = [0, 0], goal = [rows.length - 1, rows[0].length - 1] } = options;
  const expected = oracleDistances(rows, options)[goal[0] * rows[0].length + goal[1]];
  if (length !== expected) return `length ${length}, not ${expected}`;
  if (path.length !== Math.max(length, 0)) return `${path.length} cells in the path`;
  if (length === -1) return undefined;
  if (`${path[0]};${path.at(-1)}` !== `${start};${goal}`) return 'the path has the wrong ends';
  const bad = path.findIndex((cell, i) => i > 0 && !isLegalStep(rows, options, path[i - 1], cell));
  return bad === -1 ? undefined : `illegal step to ${path[bad]}`;
}
