import type { TrialRules } from '../../engine/mistakes.ts';
import { cppSnippets } from '../languages/cpp/snippets.ts';
import type { LanguageId } from '../languages/index.ts';
import { javaSnippets } from '../languages/java/snippets.ts';
import { javascriptSnippets } from '../languages/javascript/snippets.ts';
import type { Snippets } from '../languages/language.ts';
import { pythonSnippets } from '../languages/python/snippets.ts';
import type { MistakeName } from './catalogue.ts';

const SNIPPETS: Record<LanguageId, Snippets> = {
  python: pythonSnippets,
  javascript: javascriptSnippets,
  cpp: cppSnippets,
  java: javaSnippets,
};

/** What to do, and the snippets that show it. */
type Remedy = [advice: string, ...snippets: (keyof Snippets)[]];

const BOTH_ENDS: Remedy = [
  'Before you search, check that the start and the goal are both open.',
  'testEnds',
];
const COUNT_CELLS: Remedy = [
  'Start counting at 1, and return the goal’s distance without adding to it.',
  'countCells',
];
const BOTH_SIDES: Remedy = [
  'Count the rows and the columns separately. Check the first index against the rows, and the second against the columns.',
  'bothSides',
];

export function adviceFor(
  mistake: MistakeName,
  rules: TrialRules,
  language: LanguageId,
): { advice: string; code: string } {
  const moves = rules === 'eight' ? 'eightMoves' : 'fourMoves';
  const remedies: Record<MistakeName, Remedy> = {
    'counts-moves': COUNT_CELLS,
    'one-too-many': COUNT_CELLS,
    'blocked-start': BOTH_ENDS,
    'blocked-goal': BOTH_ENDS,
    'one-cell': [
      'Check both ends for walls first. Then check for the goal as each cell leaves the queue, so that the start is checked too.',
      'testGoalOnPop',
    ],
    'no-path': [
      'Return -1 if the start or the goal is a wall, and again after the loop.',
      'testEnds',
      'noPath',
    ],
    'four-directions': ['Add the four diagonals.', 'eightMoves'],
    diagonals: ['Keep only the four straight moves.', 'fourMoves'],
    'direction-missing': ['Compare your list with this one.', moves],
    'forward-only': ['Use a queue, and try every direction.', moves],
    corners: ['Only check the cell that you land on.', 'testNeighbour'],
    stack: ['Take cells from the front of the queue, so that the oldest goes first.', 'takeOldest'],
    wraps: [
      'Check that both indices are at least 0, as well as inside the far edges.',
      'testNeighbour',
    ],
    swapped: BOTH_SIDES,
    'assumes-square': BOTH_SIDES,
    manhattan: [
      'Use the larger of the row gap and the column gap (Chebyshev distance), and queue a cell again whenever you find a shorter path to it.',
      'chebyshev',
    ],
    'marks-on-pop': ['Mark each cell as visited as soon as you queue it.', 'markOnPush'],
  };
  const [advice, ...snippets] = remedies[mistake];
  return { advice, code: snippets.map((name) => SNIPPETS[language][name]).join('\n') };
}
