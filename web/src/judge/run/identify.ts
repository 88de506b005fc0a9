// Which problem a solution is for, by the names and the arguments of its functions.

import { PROBLEMS } from '../../problems/index.ts';
import { parametersOf } from '../../problems/input.ts';
import type { Problem } from '../../problems/problem.ts';
import type { Definition } from '../languages/language.ts';

/** The functions of other LeetCode problems on a grid, with their numbers. None is checked. */
const UNCHECKED: Record<string, number> = {
  uniquePathsWithObstacles: 63,
  minPathSum: 64,
  calculateMinimumHP: 174,
  numIslands: 200,
  maximalSquare: 221,
  wallsAndGates: 286,
  longestIncreasingPath: 329,
  trapRainWater: 407,
  pacificAtlantic: 417,
  islandPerimeter: 463,
  cutOffTree: 675,
  maxAreaOfIsland: 695,
  slidingPuzzle: 773,
  swimInWater: 778,
  largestIsland: 827,
  shortestPathAllKeys: 864,
  snakesAndLadders: 909,
  shortestBridge: 934,
  uniquePathsIII: 980,
  numEnclaves: 1020,
  closedIsland: 1254,
  minimumEffortPath: 1631,
  highestPeak: 1765,
  maximumSafenessFactor: 2812,
};

/** A second parameter with such a name is a place or a size, and no number of obstacles. */
const NOT_A_COUNT = /start|src|source|goal|dest|target|end|^(n|size)$/i;

/** Ignores case and underscores, so that a name may be written in any language's style. */
export function isSameName(one: string, other: string): boolean {
  const plain = (name: string) => name.replaceAll('_', '').toLowerCase();
  return plain(one) === plain(other);
}

export function takesArguments({ parameters, required }: Definition, count: number): boolean {
  return required <= count && parameters.length >= count;
}

function isFor({ signature, otherNames = [] }: Problem, definition: Definition): boolean {
  const { name, parameters, required } = definition;
  const count = parametersOf(signature).length;
  return (
    [signature.name, ...otherNames].some((one) => isSameName(one, name)) &&
    takesArguments(definition, count) &&
    (signature.extra?.type !== 'number' || (required === count && !NOT_A_COUNT.test(parameters[1])))
  );
}

/** The problem that the code names. If it names none, or this one too, `chosen` stands. */
export function problemOf(definitions: Definition[], chosen: Problem = PROBLEMS[0]): Problem {
  const isHelper = (one: Definition) =>
    definitions.some(
      (other) => other !== one && other.parameters.length > 0 && other.mentions.includes(one.name),
    );
  const namedBy = (some: Definition[]) =>
    [chosen, ...PROBLEMS].find((problem) => some.some((one) => isFor(problem, one)));
  // A problem's other names are so plain that they say nothing if they are only a helper's.
  const plainNames = PROBLEMS.flatMap(({ otherNames = [] }) => otherNames);
  const isTelling = (one: Definition) =>
    !isHelper(one) || !plainNames.some((name) => isSameName(name, one.name));
  return (
    namedBy(definitions.filter((one) => !isHelper(one))) ??
    namedBy(definitions.filter(isTelling)) ??
    chosen
  );
}

/** As problemOf, for code that does not parse or cannot be run: it goes by whatever looks like a call. */
export function guessProblem(code: string, chosen?: Problem): Problem {
  const heads = code.matchAll(/\b(\w+)(?: = (?:function)?)? ?\((?:self,)?([^()]*)\)/g);
  return problemOf(
    Array.from(heads, ([, name, list]) => {
      const parameters = list.split(',').map((one) => one.trim());
      const required = parameters.length;
      return {
        name,
        access: name,
        line: 1,
        parameters,
        required,
        returnsValue: true,
        mentions: [],
      };
    }),
    chosen,
  );
}

/** How often the text of some code has the name of a problem's function. */
export function timesNamed(code: string, { signature }: Problem): number {
  return (code.match(/\w+/g) ?? []).filter((word) => isSameName(word, signature.name)).length;
}

/** Says so if a function is known to be for a problem whose function is not called `wanted`. */
export function otherProblemWords(definition: Definition, wanted: string): string | undefined {
  const { name } = definition;
  if (isSameName(name, wanted)) return undefined;
  const unchecked = Object.keys(UNCHECKED).find((one) => isSameName(one, name));
  if (unchecked) {
    return `${name} is the function of LeetCode ${UNCHECKED[unchecked]}, which we cannot check.`;
  }
  const other = PROBLEMS.find(
    (problem) => isSameName(problem.signature.name, name) && isFor(problem, definition),
  );
  return other && `${name} is the function of ${other.name}, but this problem asks for ${wanted}.`;
}
