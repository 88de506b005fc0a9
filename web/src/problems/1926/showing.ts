import { counted, grouped } from '../../common/format.ts';
import { cellAt, cellText, type Size } from '../../engine/grid.ts';
import { GOAL, type MultiSearch, rolesIn, START, WALL } from '../../engine/multi-search.ts';
import type { Cell } from '../../engine/types.ts';
import { mix } from '../../theme/palette.ts';
import type { Contents, Shape } from '../../timeline/scene.ts';
import type { Input } from '../input.ts';
import {
  type Captions,
  isAtGoal,
  MOVE_CAPTIONS,
  popped,
  poppedCell,
  ringAt,
} from '../showing/captions.ts';
import { besideRepeated } from '../showing/comparison.ts';
import { entryIn } from '../showing/moment.ts';
import type { Showing } from '../showing/showing.ts';
import { listings } from './listings.ts';
import { nearestExit } from './problem.ts';
import { isOnBorder, searchOf } from './search.ts';

const captions: Captions = {
  ...MOVE_CAPTIONS,
  ready: ({ input }) =>
    `How many moves is it from the entrance ${cellText(input.extra as Cell)} to the nearest exit?`,
  begin: ({ input }) =>
    `Add the entrance ${cellText(input.extra as Cell)} to the queue with distance 0, and mark it as visited.`,
  test: (moment) => {
    const cell = poppedCell(moment);
    if (isAtGoal(moment))
      return `${cell} is on the border, and is not the entrance: it is an exit.`;
    return isOnBorder(moment.input.grid, popped(moment).index)
      ? `${cell} is on the border, but the entrance doesn’t count, so look at its neighbours.`
      : `${cell} is not on the border, so look at its neighbours.`;
  },
  found: (moment) =>
    `${poppedCell(moment)} is the first exit to leave the queue, so the answer is ${grouped(popped(moment).distance)}.`,
  exhausted: () => 'The queue is empty and no exit was reached, so the answer is -1.',
  ring: (moment) => {
    const { run } = moment;
    const { distance, size } = ringAt(moment);
    if (distance === 0) return 'Ring 0 is just the entrance, which is never an exit.';
    const hasExit = run.outcome === 'found' && entryIn(run, run.arrival).distance === distance;
    return `Ring ${grouped(distance)} is ${counted(size, 'new cell')}, and ${hasExit ? 'an exit lights up' : 'holds no exit'}.`;
  },
};

/** The direction that leads out of the maze from a cell of its border, as x and y. */
function wayOut(size: Size, cell: number): [number, number] {
  const [row, col] = cellAt(size, cell);
  if (row === 0) return [0, -1];
  if (row === size.rows - 1) return [0, 1];
  return [col === 0 ? -1 : 1, 0];
}

/** An exit is an arrow out of the maze. Once it is reached, a bright frame takes the arrow's place. */
function exitsIn(input: Input): Contents {
  const { roles } = searchOf(input);
  const names: Record<number, string> = { [WALL]: 'wall', [START]: 'entrance', [GOAL]: 'exit' };
  return {
    shapesIn(cell, reached, { success, surface, queued }): Shape[] {
      if (roles.cells[cell] !== GOAL) return [];
      if (reached > 0) {
        const frame = { side: 0.88, radius: 0.14 };
        return [
          { ...frame, stroke: 0.22 * reached, color: mix(queued, surface, 0.6) },
          { ...frame, stroke: 0.1, color: queued },
        ];
      }
      const [x, y] = wayOut(roles, cell);
      const point = (along: number, across: number): [number, number] => [
        x * along + y * across,
        y * along + x * across,
      ];
      const tip = point(0.2, 0);
      const points = [point(-0.2, 0), tip, point(0.03, 0.17), tip, point(0.03, -0.17)];
      return [{ points, stroke: 0.07, color: success }];
    },
    nameOf: (cell) => names[roles.cells[cell]] ?? 'open',
  };
}

/** A search for each exit, which passes the others by. */
function searchesForExits(input: Input): MultiSearch[] {
  const { roles } = searchOf(input);
  const exits = [...roles.cells.keys()].filter((cell) => roles.cells[cell] === GOAL);
  return exits.map((exit) => ({
    roles: rolesIn(roles, (role, cell) => (cell === exit ? GOAL : role & ~GOAL)),
  }));
}

const mazeText = (rows: string[], entrance: Cell) =>
  `${JSON.stringify(rows.map((row) => [...row]))}\n${JSON.stringify(entrance)}`;

export const showing: Showing = {
  problem: nearestExit,
  heading: 'Nearest Exit',
  change: 'Many goals',
  figureTitles: { compare: 'A search for each exit', problem: 'The first exit to leave the queue' },
  examples: {
    main: mazeText(['++.++++', '+...+..', '+.+...+', '..+.+.+', '+...+.+', '+++.+.+'], [0, 2]),
    question: mazeText(['+++++', '....+', '+.+.+', '+...+', '++++.'], [1, 0]),
  },
  searchOf,
  compare: (engine, input) =>
    besideRepeated(engine, showing, input, ['To each exit', 'To any exit'], searchesForExits),

  popSteps: ['loop', 'pop', 'test'],
  captions,
  listings,
  changedSteps: [['test', 'found']],

  hasWalls: true,
  letters: ['start'],
  contentsOf: exitsIn,
  legend: [
    [
      'exit',
      'done',
      'background:var(--ringwalk-success);clip-path:polygon(0 38%,45% 38%,45% 5%,100% 50%,45% 95%,45% 62%,0 62%)',
    ],
    ['exit reached', 'done', 'border:2.5px solid var(--ringwalk-queued)'],
    ['queued', 'queued'],
  ],
};
