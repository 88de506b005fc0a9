import type { ChapterId } from '../contents.ts';
import type { FigureName } from '../figures/create.ts';
import type { QuotedResults } from '../quoted-results.ts';

/** One caption, over one cue of one figure. Times are in seconds. */
export interface Shot {
  chapter: ChapterId;
  figure: FigureName;
  cue: string;
  text: string;
  start: number;
  seconds: number;
}

type ScriptLine = [figure: FigureName, cue: string, text: string];

/** A shot lasts as long as its caption takes to say, plus a short pause. */
const SECONDS_A_WORD = 0.38;
const PAUSE_SECONDS = 1;

function lines(results: QuotedResults): Partial<Record<ChapterId, ScriptLine[]>> {
  const answer = results['five.length'];
  return {
    problem: [
      [
        'trace',
        'five-by-five',
        'What is the shortest way through a grid? One simple idea always finds it.',
      ],
      [
        'trace',
        'three-by-three',
        `Go from the top left to the bottom right, around the walls. This path has ${results['three.length']} cells.`,
      ],
      [
        'trace',
        'one-diagonal',
        'You can move in eight directions. The grid is a graph, and its cells are nodes.',
      ],
      [
        'trace',
        'blocked-start',
        `If there is no path, the answer is ${results['blocked.length']}.`,
      ],
    ],
    'every-path': [
      [
        'walk',
        'lost',
        'Why not try every path? Depth-first search walks until it gets stuck, then backs up.',
      ],
      [
        'walk',
        'first',
        `Its first path has ${results['walk.firstLength']} cells. Is that the shortest? It can’t tell.`,
      ],
      [
        'paths',
        'shortest',
        `It has to compare all ${results['walk.paths']} paths, and this is a small grid.`,
      ],
      [
        'growth',
        'all',
        `An empty 4 by 4 grid already has ${results['growth.paths4']} paths. We need a better idea.`,
      ],
    ],
    rings: [
      [
        'rings',
        'first',
        'Spread out like a ripple. The start is 1. Its open neighbours are 2. Their new neighbours are 3.',
      ],
      [
        'rings',
        'rest',
        'Each ring, or level, is one move further out. This is breadth-first search, or BFS.',
      ],
      [
        'queue',
        'order',
        'The frontier waits in a queue. One ring leaves at the front while the next joins at the back.',
      ],
      [
        'queue',
        'goal',
        'The numbers never go down, so the first path to reach the goal is the shortest.',
      ],
    ],
    code: [
      ['code', 'start', 'In code: check both corners, then enqueue the start with distance 1.'],
      ['code', 'goal', 'Pop the front of the queue, and test whether it is the goal.'],
      [
        'code',
        'neighbours',
        'If not, mark each new, open neighbour as visited, and enqueue it with distance plus 1.',
      ],
      ['code', 'rest', 'Repeat until you pop the goal. If the queue empties first, return -1.'],
    ],
    'in-full': [
      ['full', 'arms', 'Back to the 5 by 5. The rings run along the top, and down the left.'],
      [
        'full',
        'finish',
        `Ring 5 slips through the gap. Ring ${answer} reaches the goal, and we follow parents back to the start.`,
      ],
      ['full', 'pocket', 'The pocket at the top right was just a dead end.'],
    ],
    cost: [
      ['cost', 'all', 'Each cell is enqueued at most once, so time and space grow as n squared.'],
      [
        'marking',
        'flood',
        'If you only mark cells when you pop them, copies flood the queue and you time out.',
      ],
    ],
    'four-moves': [
      [
        'moves',
        'all',
        `With four moves the search is the same. Here the answer is ${results['four.length']} instead of ${results['four.withEight']}.`,
      ],
      [
        'overwrite',
        'all',
        'You can mark cells by writing 1 into the grid, but that ruins it for the caller.',
      ],
      ['edges', 'rectangle', 'Rectangles work too. The cost is rows times columns.'],
    ],
    recap: [
      [
        'full',
        'all',
        'So: spread ring by ring. Mark cells as you enqueue them. Stop at the goal. Now it is your turn.',
      ],
    ],
  };
}

export function scriptOf(results: QuotedResults): Shot[] {
  let end = 0;
  return Object.entries(lines(results)).flatMap(([chapter, ofChapter]) =>
    ofChapter.map(([figure, cue, text]) => {
      const start = end;
      const seconds = Math.round(text.split(' ').length * SECONDS_A_WORD + PAUSE_SECONDS);
      end += seconds;
      return { chapter: chapter as ChapterId, figure, cue, text, start, seconds };
    }),
  );
}
