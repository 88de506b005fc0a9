import { describe, expect, test } from 'vitest';
import { ownGridRefusal } from '../../../web/src/checker/watch/own-grid.ts';
import { ReplayTimeline } from '../../../web/src/checker/watch/replay-timeline.ts';
import { gridFromRows } from '../../../web/src/engine/examples.ts';
import { cellText, resizedGrid } from '../../../web/src/engine/grid.ts';
import { watch } from '../../../web/src/judge/diagnosis/investigate.ts';
import { binaryMatrix } from '../../../web/src/problems/1091/problem.ts';
import { fourMoves } from '../../../web/src/problems/four/problem.ts';
import { readInput } from '../../../web/src/problems/read-input.ts';
import { bfs } from '../../../web/src/searches/bfs/index.ts';
import { recordTimeline } from '../../../web/src/searches/search-timeline.ts';
import { lastStop, positionOfStop } from '../../../web/src/timeline/grains.ts';
import { entryShown, isDone } from '../../../web/src/timeline/scene.ts';
import { solutions } from '../support/solutions.js';
import { engine, traceSetup } from './support.ts';

const GRID = gridFromRows(['000', '010', '000']);

const PLAIN = `function solve(grid) {
  const last = grid.length - 1;
  const todo = [[0, 0, 1]];
  const seen = new Set(['0,0']);
  while (todo.length > 0) {
    const [row, col, length] = todo.shift();
    if (row === last && col === last) return length;
    for (let r = row - 1; r <= row + 1; r++) {
      for (let c = col - 1; c <= col + 1; c++) {
        if (grid[r]?.[c] !== 0 || seen.has(r + ',' + c)) continue;
        seen.add(r + ',' + c);
        todo.push([r, c, length + 1]);
      }
    }
  }
  return -1;
}`;

const BACKTRACKING = `function solve(grid) {
  const walk = (row, col, length) => {
    if (grid[row]?.[col] !== 0) return Infinity;
    if (row === grid.length - 1 && col === row) return length;
    grid[row][col] = 1;
    let best = Infinity;
    for (const down of [-1, 0, 1])
      for (const across of [-1, 0, 1])
        best = Math.min(best, walk(row + down, col + across, length + 1));
    grid[row][col] = 0;
    return best;
  };
  return walk(0, 0, 1);
}`;

async function runOf(code, grid = GRID, options?) {
  return watch(await traceSetup(code, options), { grid });
}

function framesOf(timeline, grain) {
  return Array.from({ length: lastStop(timeline, grain) + 1 }, (_, stop) =>
    timeline.frameAt(positionOfStop(timeline, grain, stop), grain),
  );
}

/** A row of cells for each row: "(2)" waits, "[2]" was taken, and "*" is marked. */
function pictureOf({ grid, marks, digits, overlay }) {
  const cells = Array.from(grid.cells, (wall, index) => {
    const entry = entryShown(marks, index);
    if (entry < 0) return wall ? '#' : '.';
    const distance = digits?.[index] ?? '';
    return `${isDone(marks, entry, marks.popped) ? `[${distance}]` : `(${distance})`}${overlay?.[index] ? '*' : ''}`;
  });
  return Array.from({ length: grid.rows }, (_, row) =>
    cells.slice(row * grid.cols, (row + 1) * grid.cols).join(' '),
  );
}

describe('the timeline of a replay', () => {
  test('shows by pop what waits, what is marked and the distances, under the code’s own names', async () => {
    const frames = framesOf(new ReplayTimeline((await runOf(PLAIN)).replay), 'cell');
    expect(frames.slice(0, 4).map(({ caption }) => caption)).toEqual([
      'Your code is about to run.',
      'Your code marks and queues (0, 0).',
      'Your code takes (0, 0) from todo. It marks and queues (0, 1) and (1, 0).',
      'Your code takes (0, 1) from todo. It marks and queues (0, 2) and (1, 2).',
    ]);
    expect(frames.at(-1).caption).toBe('Your code returns 4.');
    const { boards, frontiers } = frames[3];
    expect(pictureOf(boards[0].scene)).toEqual(['[1]* [2]* (3)*', '(2)* # (3)*', '. . .']);
    const [{ name, order, entries }] = frontiers();
    expect([name, order]).toEqual(['todo', 'oldest first']);
    expect(entries.map(({ label, cell }) => `${label} ${cellText(cell)}`)).toEqual([
      '2 (1, 0)',
      '3 (0, 2)',
      '3 (1, 2)',
    ]);
    expect(frames[3].describe([1, 0]).text).toBe('(1, 0): open, waiting, marked, distance 2');
  });

  test('says by line what each line did', async () => {
    const captions = framesOf(new ReplayTimeline((await runOf(PLAIN)).replay), 'line').map(
      ({ caption }) => caption,
    );
    expect(captions).toEqual(
      expect.arrayContaining([
        'Line 2: last = 2.',
        'Line 5: “todo.length > 0” is true.',
        'Line 6 takes (0, 0) from todo.',
        'Line 7: “row === last” is false, so the whole condition is false.',
        'Line 10 skips to the loop’s next turn.',
        'Line 11 marks (0, 1).',
        'Line 12 queues (0, 1).',
      ]),
    );
  });

  test('keeps the right search beside it, pop for pop', async () => {
    const right = recordTimeline(engine, bfs, GRID);
    const frames = framesOf(new ReplayTimeline((await runOf(PLAIN)).replay, { right }), 'cell');
    const progress = ({ scene: { marks } }) => [marks?.queued ?? 0, marks?.popped ?? 0];
    for (const { boards } of frames) expect(progress(boards[1])).toEqual(progress(boards[0]));
    expect(frames.at(-1).boards[1].scene.lines[0].cells).toHaveLength(4);
  });

  test('waits at the finding, and lists a stack from its top', async () => {
    const grid = gridFromRows(['0000', '0100', '0100', '0000']);
    const { replay, finding } = await runOf(PLAIN.replace('shift', 'pop'), grid);
    const timeline = new ReplayTimeline(replay, { finding });
    expect(timeline.stateAt(timeline.pauses[0]).line).toBe(6);
    const [{ order, entries }] = framesOf(timeline, 'cell')[2].frontiers();
    expect([order, ...entries.map(({ cell }) => cellText(cell))]).toEqual([
      'newest first',
      '(1, 0)',
      '(0, 1)',
    ]);
  });

  test('circles the cell that the finding is about, at its step only', async () => {
    const { replay, finding } = await runOf(
      PLAIN.replace('c <= col + 1', 'c <= col'),
      gridFromRows(['00', '00']),
    );
    const timeline = new ReplayTimeline(replay, { finding });
    const flagsAt = (position) => timeline.frameAt(position, 'line').boards[0].scene.flags;
    expect(flagsAt(timeline.pauses[0])).toEqual([{ kind: 'hint', cell: [1, 1] }]);
    expect(flagsAt(timeline.pauses[0] - 1)).toEqual([]);
  });

  test('counts how often each cell was queued, when that is the finding', async () => {
    const { replay } = await runOf(
      PLAIN.replace("seen.add(r + ',' + c);", ''),
      gridFromRows(['00', '00']),
    );
    const finding = { kind: 'queued-often', step: 0, line: 1 };
    const { scene, title } = new ReplayTimeline(replay, { finding }).frameAt(0, 'line').boards[1];
    const counts = Array.from(
      scene.grid.cells,
      (_, cell) => scene.marks.distances[entryShown(scene.marks, cell)],
    );
    expect([title, counts]).toEqual(['Times queued', [1, 3, 3, 3]]);
  });

  test('draws only the open calls of a recursion, and counts those that went on', async () => {
    const { replay } = await runOf(BACKTRACKING, gridFromRows(['000', '110', '000']));
    const timeline = new ReplayTimeline(replay, { finding: { kind: 'every-path', step: 0 } });
    const frames = framesOf(timeline, 'line');
    const called = (text) => frames.find(({ caption }) => caption.includes(text));
    const { boards, frontiers } = called('walk is called, with row = 1, col = 2, length = 3');
    expect(pictureOf(boards[0].scene)).toEqual(['[1]* [2]* .', '# # [3]', '. . .']);
    expect(frontiers()[0].entries.map(({ label }) => label)).toEqual(['3', '2', '1']);
    expect(pictureOf(frames.at(-1).boards[0].scene)).toEqual(['. . .', '# # .', '. . .']);
    expect(called('Line 9 calls walk.')).toBeDefined();
    const { marks } = boards[1].scene;
    expect([5, 8].map((cell) => marks.distances[entryShown(marks, cell)])).toEqual([2, undefined]);
  });

  test('plays lines and variables alone if it recognises nothing, and says how the run ended', async () => {
    const endOf = async (body) => {
      const timeline = new ReplayTimeline((await runOf(`function f(grid) {\n${body}\n}`)).replay);
      const { boards, frontiers, caption } = timeline.frameAt(timeline.lastPosition, 'line');
      expect(pictureOf(boards[0].scene)).toEqual(['. . .', '. # .', '. . .']);
      expect([frontiers, timeline.grains.cell]).toEqual([undefined, undefined]);
      expect(timeline.stateAt(2).variables).toContainEqual({
        name: 'n',
        text: '3',
        isChanged: true,
      });
      return caption;
    };
    expect(await endOf('let n = 3;\nreturn grid[n][n];')).toMatch(
      /^Your code stops at line 3: TypeError/,
    );
    expect(await endOf('let n = 3;\nwhile (n) n++;\nreturn n;')).toMatch(
      /still running when the recording stopped/,
    );
  });

  test.each(solutions('correct'))(
    'of $name is the same forwards and backwards',
    async (solution) => {
      const timeline = new ReplayTimeline((await runOf(solution.code, GRID, solution)).replay);
      const shownAt = (position) => {
        const { boards, caption, frontiers } = timeline.frameAt(position, 'line');
        return JSON.stringify([
          pictureOf(boards[0].scene),
          caption,
          frontiers?.(),
          timeline.stateAt(position)?.variables,
        ]);
      };
      const positions = [...Array(timeline.lastPosition + 1).keys()];
      const forwards = positions.map(shownAt);
      expect(positions.toReversed().map(shownAt).toReversed()).toEqual(forwards);
      expect(forwards.at(-1)).toContain(`returns ${solution.problem === 'four' ? 5 : 4}.`);
    },
  );
});

describe('a grid of the user’s own', () => {
  test.each([
    ['000\n000', 'only gives squares'],
    ['.S\n.E', 'goes from (0, 1) to (1, 1)'],
    ['[[0,0],[0]]', 'must be equally long'],
  ])('is refused with its cause: $1', (text, cause) => {
    expect(() => readInput(engine, binaryMatrix, text)).toThrow(cause);
  });

  test('is refused if it is too large to watch', () => {
    const grid = gridFromRows(Array(17).fill('0'.repeat(17)));
    expect(ownGridRefusal(binaryMatrix, { grid })).toContain('at most 16 cells a side');
  });

  test('may be a rectangle with four moves, and keeps its walls when it is resized', () => {
    const { grid } = readInput(engine, fourMoves, 'S.#\n#.E');
    expect(resizedGrid(grid, { rows: 3, cols: 2 })).toEqual(gridFromRows(['00', '10', '00']));
  });
});
