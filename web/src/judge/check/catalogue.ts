// The words for each mistake. A name is also its address in the gallery, so it never changes.

export interface Mistake {
  title: string;
  /** Two sentences. */
  explanation: string;
}

export const MISTAKES = {
  'counts-moves': {
    title: 'Counts moves, not cells',
    explanation:
      'The length of a path is the number of cells on it, including both ends. ' +
      'This search counts the moves between them, so every answer is one too small.',
  },
  'one-too-many': {
    title: 'Counts one too many',
    explanation:
      'The goal’s distance already includes the goal itself. ' +
      'This search adds one more, so every answer is one too large.',
  },
  'blocked-start': {
    title: 'Ignores a blocked start',
    explanation:
      'This search checks each neighbour for a wall, but never checks the start. ' +
      'So it walks out of a wall, and finds a path where there is none.',
  },
  'blocked-goal': {
    title: 'Steps onto a blocked goal',
    explanation:
      'This search counts the goal as reached without checking that it is open. ' +
      'If there is a wall in that corner, there is no path.',
  },
  'one-cell': {
    title: 'Fails on a 1 × 1 grid',
    explanation:
      'In a 1 × 1 grid the start is also the goal, so the answer is 1 if the cell is open and -1 if it is a wall. ' +
      'You miss this if you only look for the goal among the neighbours, or return 1 without checking for a wall.',
  },
  'no-path': {
    title: 'Doesn’t return -1 when there is no path',
    explanation:
      'If the start or the goal is a wall, or the queue runs out, the answer must be -1. ' +
      'This search sees that there is no path, but returns something else.',
  },
  'four-directions': {
    title: 'Four directions, not eight',
    explanation:
      'In this problem a cell has eight neighbours, because diagonals count too. ' +
      'This search only moves up, down, left and right, so it finds a longer path or none at all.',
  },
  diagonals: {
    title: 'Eight directions, not four',
    explanation:
      'In this problem you can only move up, down, left or right. ' +
      'This search moves diagonally too, so it takes shortcuts that aren’t allowed.',
  },
  'direction-missing': {
    title: 'A direction is missing',
    explanation:
      'When you type out a list of directions, it’s easy to leave one out or write one twice. ' +
      'Most grids can be solved without that one, so the examples still pass.',
  },
  'forward-only': {
    title: 'Only moves towards the goal',
    explanation:
      'This search never moves away from the goal, like a table that is filled in row by row. ' +
      'But walls can force a path to go up or left before it can go on.',
  },
  corners: {
    title: 'Refuses to cut corners',
    explanation:
      'You can move diagonally whenever the cell you land on is open, even between two walls. ' +
      'This search also checks the cells on either side, so it takes a detour or gives up.',
  },
  stack: {
    title: 'Uses a stack instead of a queue',
    explanation:
      'If you take the newest cell first, you follow one trail as far as it goes, which is depth-first search. ' +
      'You still reach the goal, but the first path you find may not be the shortest.',
  },
  wraps: {
    title: 'An index of -1 wraps around',
    explanation:
      'In Python, and with at() in JavaScript, an index of -1 isn’t an error: it means the last row or column. ' +
      'If you don’t check for negative indices, the search steps off one edge and comes back in at the other.',
  },
  swapped: {
    title: 'Mixes up rows and columns',
    explanation:
      'This search uses the number of rows where it needs the number of columns, and the other way round. ' +
      'That makes no difference on a square, but on a rectangle it looks for the goal in the wrong place.',
  },
  'assumes-square': {
    title: 'Assumes the grid is square',
    explanation:
      'This search uses the number of rows for the columns too. ' +
      'On a rectangle it aims for the wrong cell, or runs off the edge.',
  },
  manhattan: {
    title: 'A* with the Manhattan heuristic',
    explanation:
      'A* only finds a shortest path if its heuristic never overestimates the distance that is left. ' +
      'Manhattan distance counts a diagonal move as two, so a longer path can reach the goal first.',
  },
  'marks-on-pop': {
    title: 'Marking on pop',
    explanation:
      'If you only mark a cell as visited when it leaves the queue, each of its neighbours can queue it again while it waits. ' +
      'The answer is still right, but the work grows, and it explodes if you expand every copy too.',
  },
} satisfies Record<string, Mistake>;

export type MistakeName = keyof typeof MISTAKES;
