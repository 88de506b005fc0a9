import type { Source } from '../syntax/source.ts';
import { adjacent, contains } from '../syntax/tree.ts';
import { usualParts } from '../syntax/usual.ts';
import { type Edit, type Family, rewritten } from '../syntax/writing.ts';
import type { TextChange } from '../types.ts';
import { cells } from './cells.ts';
import { collections } from './collections.ts';
import { conditions } from './conditions.ts';
import { constants } from './constants.ts';
import { deques } from './deques.ts';
import { directions } from './directions.ts';
import { ends } from './ends.ts';
import { exits } from './exits.ts';
import { idioms } from './idioms.ts';
import { levels } from './levels.ts';
import { marks } from './marks.ts';
import { names } from './names.ts';
import { operators } from './operators.ts';
import { priorities } from './priorities.ts';
import { sides } from './sides.ts';
import { statements } from './statements.ts';
import { states } from './states.ts';
import { tallies } from './tallies.ts';
import { twins } from './twins.ts';
import { updates } from './updates.ts';

export const FAMILIES = {
  directions,
  idioms,
  operators,
  constants,
  ends,
  conditions,
  marks,
  levels,
  collections,
  priorities,
  statements,
  updates,
  cells,
  sides,
  tallies,
  exits,
  states,
  deques,
  names,
} satisfies Record<string, Family>;

/** These change whatever they meet. It costs more where the code is as most right code has it. */
const BLIND: Family[] = [operators, constants];
const USUAL_COST = 3;

/** An edit with the whole text that it leads to. */
export interface AppliedEdit extends Edit {
  code: string;
  /** The offset that its description speaks of. */
  at: number;
}

/** Every edit that gives a different text, the cheapest first. */
export function editsOf(
  source: Source,
  families: Family[] = Object.values(FAMILIES),
): AppliedEdit[] {
  const usual = usualParts(source);
  const isUsual = ({ changes }: Edit) =>
    changes.every((change) => usual.some((part) => contains(part, trimmed(source.code, change))));
  const single = families.flatMap((family) =>
    [...family(source)]
      .filter(({ changes }) => changes.length > 0)
      .map((edit) =>
        BLIND.includes(family) && isUsual(edit) ? { ...edit, cost: edit.cost + USUAL_COST } : edit,
      ),
  );
  const whole = { from: 0, text: source.code };
  const byCode = new Map<string, AppliedEdit>();
  for (const edit of [...single, ...twins(source, single)].sort((a, b) => a.cost - b.cost)) {
    const changes = edit.changes
      .map((change) => trimmed(source.code, change))
      .filter(({ from, to, insert }) => from < to || insert !== '');
    const at = changes[0]?.from;
    changes.sort((a, b) => a.from - b.from || a.to - b.to);
    if (changes.length === 0 || adjacent(changes).some(([a, b]) => a.to > b.from)) continue;
    const code = rewritten(whole, changes);
    if (!byCode.has(code)) byCode.set(code, { ...edit, changes, code, at });
  }
  return [...byCode.values()];
}

/** Leaves out the words at either end that stay as they are. */
function trimmed(code: string, { from, to, insert }: TextChange): TextChange {
  const [before, after] = [code.slice(from, to), insert].map(
    (text): string[] => text.match(/\w+|[<>=!]+|\W/g) ?? [],
  );
  const change = { from, to };
  while (before.length > 0 && before[0] === after[0]) {
    change.from += before.shift()?.length ?? 0;
    after.shift();
  }
  while (before.length > 0 && before.at(-1) === after.at(-1)) {
    change.to -= before.pop()?.length ?? 0;
    after.pop();
  }
  return { ...change, insert: after.join('') };
}
