import {
  type Direction,
  packMoves,
  type TrialRules,
  textbookMoves,
  unpackMoves,
  type Variation,
} from '../../engine/mistakes.ts';
import type { Engine } from '../../engine/wasm.ts';
import type { MistakeName } from './catalogue.ts';
import { Evidence } from './evidence.ts';
import {
  type MistakeModel,
  missingFrom,
  mistakesIn,
  moveOrders,
  moveSets,
  ORDER_DEPENDENT_A_STARS,
  ORDER_FREE_A_STARS,
  plainModels,
  STACKS,
  WRAPS,
} from './models.ts';
import { answerOf, type TrialResult } from './trial-result.ts';

/** Past this many at once, agreement is more likely chance than cause. */
const MOST_MISTAKES = 3;

export interface MistakeMatch {
  mistakes: MistakeName[];
  /** A search that gives the solution's answers. */
  variation: Variation;
  /** The moves that it lacks. */
  missing: Direction[];
}

/**
 * Names mistakes by behaviour alone: a model must agree with every result. Where none does,
 * or two equally simple ones with different names do, there is no match.
 */
export function matchMistakes(
  engine: Engine,
  rules: TrialRules,
  results: TrialResult[],
): MistakeMatch | undefined {
  const evidence = new Evidence(engine, rules, results);
  if (evidence.hasTooFewAnswers) return undefined;
  const found = (model: MistakeModel, list: number) => matchOf(evidence, rules, model, list);

  const sets = moveSets(rules);
  const plain = plainModels(rules).flatMap((model) =>
    Array.from(evidence.agreeing(model.deviations, sets), (list) => found(model, list)),
  );
  if (plain.length > 0) return simplest(plain);

  const textbook = packMoves(textbookMoves(rules));
  const orders = moveOrders(rules);
  const search = (models: MistakeModel[], lists: Uint32Array) => {
    for (const model of models) {
      const list = evidence.anyAgreeing(model.deviations, lists);
      if (list !== undefined) return found(model, list);
    }
    return undefined;
  };
  if (evidence.failsOnlyWithoutPath) {
    // The value varies from grid to grid, as when the last distance is returned.
    return search(WRAPS, orders) ?? found({ mistakes: ['no-path'], deviations: [] }, textbook);
  }
  if (!evidence.onlyDetours) return search(WRAPS, orders);
  // With four moves a Manhattan bound is sound, so it cannot be the cause.
  const searchManhattans: typeof search = rules === 'eight' ? search : () => undefined;
  return (
    searchManhattans(ORDER_FREE_A_STARS, Uint32Array.of(textbook)) ??
    search(STACKS, orders) ??
    searchManhattans(ORDER_DEPENDENT_A_STARS, orders) ??
    search(WRAPS, orders)
  );
}

function matchOf(
  evidence: Evidence,
  rules: TrialRules,
  model: MistakeModel,
  list: number,
): MistakeMatch {
  const moves = unpackMoves(list);
  const mistakes = new Set([...model.mistakes, ...(mistakesIn(moves, rules) ?? [])]);
  const deviations = [...model.deviations];
  if (evidence.hasOwnNoPath(deviations, list)) mistakes.add('no-path');
  if (evidence.failsOnOneCell(deviations, list)) {
    mistakes.add('one-cell');
    const missesStart = evidence.oneCellResults.some(
      (one) => one.expected === 1 && answerOf(one) === -1,
    );
    if (missesStart) deviations.push('testsNeighbours');
  }
  return {
    mistakes: [...mistakes],
    variation: { deviations, moves },
    missing: missingFrom(moves, rules),
  };
}

/** The match that claims least, if every other that is as simple claims the same and more. */
function simplest(matches: MistakeMatch[]): MistakeMatch | undefined {
  const [best, ...others] = matches.sort(
    (a, b) => a.mistakes.length - b.mistakes.length || a.missing.length - b.missing.length,
  );
  const count = best.mistakes.length;
  const isRival = ({ mistakes, missing }: MistakeMatch) =>
    mistakes.length === count &&
    (String(mistakes) !== String(best.mistakes) ||
      !best.missing.every((move) => missing.includes(move)));
  return count === 0 || count > MOST_MISTAKES || others.some(isRival) ? undefined : best;
}
