import { parametersOf, type Signature } from '../../problems/input.ts';
import type { Definition } from '../languages/language.ts';
import { isSameName, takesArguments } from './identify.ts';
import type { EntryPoint } from './results.ts';

const TEST_NAME = /^_?(test|main$|print|show|assert|demo|check|verify|run_?(test|case|example))/i;
const GRID_NAME = /grid|mat|maze|board|map|arr|cells|field|^[abgm]$/i;

export function entryPointOf({ owner, name, line }: Definition): EntryPoint {
  return { label: owner ? `${owner}.${name}` : name, line };
}

/**
 * Finds the function to call. `possible` are all that could be given a grid; `likely` has one of
 * them if the choice is clear, and more if the user must be asked.
 */
export function findEntryPoint(
  all: Definition[],
  signature: Signature,
): {
  possible: Definition[];
  likely: Definition[];
} {
  // A later definition replaces an earlier one of the same name.
  const definitions = [...new Map(all.map((one) => [entryPointOf(one).label, one])).values()];
  const isNamed = ({ name }: Definition) => isSameName(name, signature.name);
  const count = parametersOf(signature).length;
  const possible = definitions.filter((one) => isNamed(one) || takesArguments(one, count));
  const solvers = prefer(
    definitions,
    ({ name }) => !TEST_NAME.test(name),
    ({ returnsValue }) => returnsValue,
  );
  const isHelper = (one: Definition) => solvers.some((other) => uses(other, one));
  const takesGrid = ({ parameters }: Definition) => GRID_NAME.test(parameters[0] ?? '');

  const named = possible.filter(isNamed);
  const candidates = possible.filter(
    (one) => solvers.includes(one) && (!isHelper(one) || one.name === 'solve'),
  );
  const likely = prefer(
    named.length > 0 ? named : candidates,
    (one) => !isHelper(one),
    ({ name }) => name === 'solve',
    takesGrid,
  );
  return { possible: possible.filter((one) => likely.includes(one) || takesGrid(one)), likely };
}

function uses(user: Definition, used: Definition): boolean {
  // A function without parameters is most likely a test.
  if (user === used || (user.parameters.length === 0 && !user.owner)) return false;
  if (used.owner && used.owner !== user.owner) return user.mentions.includes(used.owner);
  return user.mentions.includes(used.name);
}

/** Applies each filter in turn, skipping any that would leave nothing. */
function prefer<T>(items: T[], ...filters: ((item: T) => boolean)[]): T[] {
  return filters.reduce((left, filter) => (left.some(filter) ? left.filter(filter) : left), items);
}
