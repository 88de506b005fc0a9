import { sameCell } from '../../engine/grid.ts';
import { shortestPath } from '../../engine/library.ts';
import {
  answerVariations,
  type Deviation,
  type Direction,
  packMoves,
  textbookMoves,
} from '../../engine/mistakes.ts';
import { optionsOf, type Query, RULE_OPTIONS, type Rules } from '../../engine/query.ts';
import type { FlatGrid } from '../../engine/types.ts';
import type { Engine } from '../../engine/wasm.ts';
import type { MistakeName } from './catalogue.ts';
import { ORDER_FREE_A_STARS, STACKS, WRAPS } from './models.ts';

/** On larger grids, the mistakes that each need a slow search of their own are left out. */
export const THOROUGH_CELLS = 512 * 512;

export interface Reason {
  /** Another rule set, if one is part of the reason. */
  rules?: Rules;
  mistakes: MistakeName[];
  /** Directions, any one of which gives the number when it is left out. */
  missing?: Direction[];
}

export interface Explanation {
  right: number;
  reasons: Reason[];
  /** False if the grid was too large for some of the mistakes to be tried. */
  thorough: boolean;
}

/** The other rule sets and the mistakes that answer `expected` on this grid. */
export function explain(
  engine: Engine,
  grid: FlatGrid,
  query: Query,
  expected: number,
): Explanation {
  const lengthUnder = (rules: Rules) =>
    shortestPath(engine, grid, optionsOf({ ...query, rules })).length;
  const right = lengthUnder(query.rules);
  const thorough = grid.cells.length <= THOROUGH_CELLS;
  if (expected === right) return { right, reasons: [], thorough };

  const reasons: Reason[] = [];
  const withTwoCauses: Reason[] = [];
  for (const rules of Object.keys(RULE_OPTIONS) as Rules[]) {
    const isOwn = rules === query.rules;
    const length = isOwn ? right : lengthUnder(rules);
    if (length === expected) reasons.push({ rules, mistakes: [] });
    if (length !== -1 && length - 1 === expected) {
      if (isOwn) reasons.push({ mistakes: ['counts-moves'] });
      else withTwoCauses.push({ rules, mistakes: ['counts-moves'] });
    }
  }
  if (right !== -1 && expected === right + 1) reasons.push({ mistakes: ['one-too-many'] });
  if (right === -1 && expected <= 0) reasons.push({ mistakes: ['no-path'] });
  if (thorough) reasons.push(...searchMistakes(engine, grid, query, expected));
  return { right, reasons: reasons.length > 0 ? reasons : withTwoCauses, thorough };
}

function searchMistakes(engine: Engine, grid: FlatGrid, query: Query, expected: number): Reason[] {
  const textbook = textbookMoves(query.rules);
  const gives = (deviations: Deviation[], ...lists: (readonly Direction[])[]) => {
    const packed = Uint32Array.from(lists.length > 0 ? lists : [textbook], packMoves);
    return answerVariations(engine, grid, deviations, packed, optionsOf(query)).answers.includes(
      expected,
    );
  };
  const inSomeOrder = ({ deviations }: { deviations: Deviation[] }) =>
    gives(deviations, textbook, [...textbook].reverse());
  const goalIsCorner = sameCell(query.goal, [grid.rows - 1, grid.cols - 1]);
  const forward = textbook.filter((move) => !/up|left/.test(move));

  const tests: [MistakeName, boolean][] = [
    ['blocked-start', gives(['ignoresBlockedStart'])],
    ['blocked-goal', gives(['entersBlockedGoal'])],
    ['one-cell', gives(['testsNeighbours'])],
    ['corners', query.rules === 'eight' && gives(['neverSqueezes'])],
    ['forward-only', goalIsCorner && gives([], forward)],
    ['swapped', goalIsCorner && gives(['swapsSides'])],
    ['assumes-square', goalIsCorner && gives(['assumesSquare'])],
    ['stack', STACKS.some(inSomeOrder)],
    ['wraps', WRAPS.some(inSomeOrder)],
    [
      'manhattan',
      query.rules !== 'four' &&
        ORDER_FREE_A_STARS.some(
          ({ deviations }) => !deviations.includes('testsNeighbours') && gives(deviations),
        ),
    ],
  ];
  const reasons: Reason[] = tests.flatMap(([name, holds]) => (holds ? [{ mistakes: [name] }] : []));
  if (reasons.length === 0 && gives(['ignoresBlockedStart', 'entersBlockedGoal'])) {
    reasons.push({ mistakes: ['blocked-start', 'blocked-goal'] });
  }
  const without = (left: Direction) => textbook.filter((move) => move !== left);
  const missing = textbook.filter((move) => gives([], without(move)));
  return missing.length > 0 ? [...reasons, { mistakes: ['direction-missing'], missing }] : reasons;
}
