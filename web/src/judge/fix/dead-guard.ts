// An edit may pass only because it makes a test always false. To remove the test is then plainer.

import { type AppliedEdit, editsOf } from './edits/index.ts';
import { removal } from './edits/statements.ts';
import type { Source } from './syntax/source.ts';
import { bodyOf, contains } from './syntax/tree.ts';
import { insertBefore, isRemovable, rewritten } from './syntax/writing.ts';

/** A cheaper edit mends a common slip, and is not worth the two more versions that a probe runs. */
const LEAST_COST = 2;

export interface GuardProbe {
  /** The edited code, with an error in the guard's body. It passes only if that body never runs. */
  code: string;
  /** The edit that removes the guard instead. */
  removal: AppliedEdit;
}

/** Undefined unless the edit lies within the condition of an `if` that has no `else`. */
export function guardProbe(source: Source, { changes, cost }: AppliedEdit): GuardProbe | undefined {
  if (cost < LEAST_COST) return undefined;
  const guard = source
    .all('if')
    .find(
      ({ parts }) => parts.length === 2 && changes.every((change) => contains(parts[0], change)),
    );
  const [first] = guard ? bodyOf(guard) : [];
  if (!guard || !first || !isRemovable(guard)) return undefined;
  const error = insertBefore(source, first, [source.table.fail]);
  return {
    code: rewritten({ from: 0, text: source.code }, [...changes, error]),
    removal: editsOf(source, [() => [removal(source, guard)]])[0],
  };
}
