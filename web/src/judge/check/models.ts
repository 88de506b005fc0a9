// Which variations of the search stand for which mistakes.

import {
  type Deviation,
  DIRECTIONS,
  type Direction,
  packMoves,
  type TrialRules,
  textbookMoves,
} from '../../engine/mistakes.ts';
import type { MistakeName } from './catalogue.ts';

export interface MistakeModel {
  mistakes: MistakeName[];
  deviations: Deviation[];
}

const NONE: MistakeModel = { mistakes: [], deviations: [] };
const model = (mistake: MistakeName, ...deviations: Deviation[]): MistakeModel => ({
  mistakes: [mistake],
  deviations,
});

/** Every way to take one model from each list. */
function combinations(...lists: MistakeModel[][]): MistakeModel[] {
  return lists.reduce((made, list) =>
    made.flatMap((one) =>
      list.map((other) => ({
        mistakes: [...one.mistakes, ...other.mistakes],
        deviations: [...one.deviations, ...other.deviations],
      })),
    ),
  );
}

const styles = (...choices: Deviation[][]): MistakeModel[] =>
  choices.map((deviations) => ({ mistakes: [], deviations }));

/** Mistakes whose answers do not depend on the order of the moves. They may come together. */
export function plainModels(rules: TrialRules): MistakeModel[] {
  return combinations(
    [NONE, model('blocked-start', 'ignoresBlockedStart')],
    [NONE, model('blocked-goal', 'entersBlockedGoal')],
    [NONE, model('counts-moves', 'countsMoves'), model('one-too-many', 'countsOneMore')],
    rules === 'eight'
      ? [NONE, model('corners', 'keepsOffCorners'), model('corners', 'neverSqueezes')]
      : [NONE, model('swapped', 'swapsSides'), model('assumes-square', 'assumesSquare')],
  );
}

const GOAL_TESTS = styles([], ['testsNeighbours']);
const MARKINGS = styles(['relaxes'], ['marksOnPop'], ['relaxes', 'marksOnPop'], []);
const MANHATTAN = [model('manhattan', 'manhattan')];

/** A* that breaks ties by the cell, as Python's tuples do, so the order of its moves does not matter. */
export const ORDER_FREE_A_STARS = combinations(
  MANHATTAN,
  styles(['tiesToNearest', 'tiesByCell'], ['tiesByCell'], ['tiesToFarthest', 'tiesByCell']),
  MARKINGS,
  GOAL_TESTS,
);

// The answers of the rest do depend on the order of the moves.
export const ORDER_DEPENDENT_A_STARS = combinations(MANHATTAN, styles([], ['tiesByAge']), MARKINGS);
export const STACKS = combinations(
  [model('stack', 'stack')],
  styles([], ['marksOnPop'], ['marksOnPop', 'testsNeighbours']),
);
export const WRAPS = combinations(
  [model('wraps', 'wraps')],
  styles([], ['sharesMarks'], ['sharesMarks', 'testsNeighbours'], ['sharesMarks', 'wrapsOntoGoal']),
);

const STRAIGHT = textbookMoves('four');
const BACKWARD: Direction[] = ['up-left', 'up', 'left'];

export function missingFrom(moves: readonly Direction[], rules: TrialRules): Direction[] {
  return textbookMoves(rules).filter((move) => !moves.includes(move));
}

/** The mistakes in a set of moves; undefined for a set so odd that it explains nothing. */
export function mistakesIn(moves: Direction[], rules: TrialRules): MistakeName[] | undefined {
  const has = (move: Direction) => moves.includes(move);
  const missing = missingFrom(moves, rules);
  if (rules === 'four' && !moves.every((move) => STRAIGHT.includes(move))) {
    return moves.length === DIRECTIONS.length ? ['diagonals'] : undefined;
  }
  if (missing.length === 0) return [];
  if (moves.length === 4 && STRAIGHT.every(has)) return ['four-directions'];
  const goesForward = has('right') && has('down');
  if (goesForward && !BACKWARD.some(has)) return ['forward-only'];
  const isLikely =
    rules === 'four'
      ? missing.length === 1
      : missing.length <= 3 && (goesForward || has('down-right'));
  return isLikely ? ['direction-missing'] : undefined;
}

/** Each set of moves that `mistakesIn` knows, packed in the textbook's order where it can be. */
export function moveSets(rules: TrialRules): Uint32Array {
  const order = [...new Set([...textbookMoves(rules), ...DIRECTIONS])];
  const sets = Array.from({ length: 2 ** order.length }, (_, bits) =>
    order.filter((_move, place) => (bits >> place) & 1),
  );
  return Uint32Array.from(
    sets.filter((moves) => mistakesIn(moves, rules)),
    packMoves,
  );
}

/** Each order of the problem's moves, packed. The textbook's is the first. */
export function moveOrders(rules: TrialRules): Uint32Array {
  let orders = [0];
  for (const [count, move] of [...textbookMoves(rules)].reverse().entries()) {
    orders = orders.flatMap((order) =>
      Array.from({ length: count + 1 }, (_, place) => {
        const below = order % 16 ** place;
        return (order - below) * 16 + packMoves([move]) * 16 ** place + below;
      }),
    );
  }
  return Uint32Array.from(orders);
}
