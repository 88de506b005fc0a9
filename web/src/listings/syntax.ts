// The statements that listings are made of, so that each listing is written once for all four
// languages, and two listings differ only where their searches do.

import type { Rules } from '../engine/query.ts';
import type { ListingLanguage } from './listing.ts';
import { OUTLINES, type OutlineOptions } from './outlines.ts';

/**
 * Source text. A nested list is indented, and `false` is left out. A line that ends in ` @NAME` is
 * highlighted while the search is at the step NAME.
 */
export type Lines = (string | false | Lines)[];

/** What differs between the listings of one search. An end is source text, such as `0, 0`. */
export interface Variant {
  rules: Rules;
  /** The function's name. */
  name: string;
  start: string;
  goal: string;
}

type InEach<T> = Record<ListingLanguage, T>;

/** Marks every line as belonging to these steps. */
export function at(steps: string, ...lines: Lines): Lines {
  const tags = steps.split(' ').map((step) => ` @${step}`);
  return lines.map((line) =>
    Array.isArray(line) ? at(steps, ...line) : line && line + tags.join(''),
  );
}

/** The place of a state such as `r, c` in a table. */
export function placeIn(table: string, state: string): string {
  return `${table}[${state.replaceAll(', ', '][')}]`;
}

/** Conditions are written as in C++, with `==`, `!=`, `&&` and `||`. */
export class Syntax {
  readonly variant: Variant;
  readonly #language: ListingLanguage;

  constructor(language: ListingLanguage, variant: Variant) {
    this.#language = language;
    this.variant = variant;
  }

  pick<T>(choices: InEach<T>): T {
    return choices[this.#language];
  }

  /** One choice for Python, and one for the three languages with braces. */
  either<T>(python: T, others: T): T {
    return this.#language === 'python' ? python : others;
  }

  /** The table of moves and the function, whose `body` can use `grid`, `rows` and `cols`. */
  solution(
    body: Lines,
    options: Partial<InEach<OutlineOptions>> = {},
    name = this.variant.name,
  ): Lines {
    const outline = this.pick(OUTLINES);
    return outline({ ...this.variant, name }, body, options[this.#language] ?? {});
  }

  statement(text: string, comment?: string): string {
    return text + this.either('', ';') + this.comment(comment);
  }

  /** A comment for the end of a line. */
  comment(text?: string): string {
    return text ? this.either('  # ', ' // ') + text : '';
  }

  /** Declares an integer. */
  integer(name: string, value: string, javascript: 'let' | 'const' = 'let'): string {
    const type = this.pick({ python: '', javascript: `${javascript} `, cpp: 'int ', java: 'int ' });
    return this.statement(`${type}${name} = ${value}`);
  }

  /** The head of an `if`. */
  test(condition: string): string {
    return this.pick({
      python: `if ${condition.replaceAll('&&', 'and').replaceAll('||', 'or')}:`,
      javascript: `if (${condition.replace(/[=!]=/g, '$&=')})`,
      cpp: `if (${condition})`,
      java: `if (${condition})`,
    });
  }

  /** `head` is the head of an `if` or a loop, marked at `steps`. A lone statement needs no braces. */
  block(head: string, body: Lines, steps?: string): Lines {
    const hasBraces = this.#language !== 'python' && body.length !== 1;
    const opening = hasBraces ? `${head} {` : head;
    return [...(steps ? at(steps, opening) : [opening]), body, ...(hasBraces ? ['}'] : [])];
  }

  /** The head of a `while`. */
  while(condition: string): string {
    return this.either(`while ${condition}:`, `while (${condition})`);
  }

  skipIf(condition: string, comment?: string): Lines {
    const [test, skip] = [this.test(condition), this.statement('continue', comment)];
    return this.either<Lines>([test, [skip]], [`${test} ${skip}`]);
  }

  /** Returns `none` if one of these cells is a wall. */
  checkEnds(none = '-1', ends = [this.variant.start, this.variant.goal]): Lines {
    return [...at('check', this.#testWalls(ends)), at('blocked', this.statement(`return ${none}`))];
  }

  #testWalls(cells: string[]): string {
    const walls = cells.map((cell) => placeIn('grid', cell) + this.either('', ' == 1'));
    return this.test(walls.join(' || '));
  }

  /** Runs `body` for each neighbour (r, c) of (row, col) inside the grid. */
  eachMove(body: Lines): Lines {
    const [head, declare] = this.pick({
      python: ['for dr, dc in MOVES:', 'r, c = row + dr, col + dc'],
      javascript: ['for (const [dr, dc] of MOVES)', 'const r = row + dr, c = col + dc;'],
      cpp: ['for (auto& [dr, dc] : MOVES)', 'int r = row + dr, c = col + dc;'],
      java: ['for (int[] move : MOVES)', 'int r = row + move[0], c = col + move[1];'],
    });
    const outside = this.either(
      'not (0 <= r < rows and 0 <= c < cols)',
      'r < 0 || r >= rows || c < 0 || c >= cols',
    );
    const skip = at('outside', this.test(outside), [this.statement('continue')]);
    return this.block(head, [declare, ...skip, ...body]);
  }

  /** Runs `body` for each cell (r, c) that a legal move reaches from (row, col). */
  eachNeighbour(body: Lines, wallNote?: string): Lines {
    const wall = this.either(
      [`if grid[r][c] == 1:${this.comment(wallNote)}`, ['continue']],
      this.skipIf('grid[r][c] == 1', wallNote),
    );
    const corner =
      this.variant.rules === 'eightNoCut'
        ? [this.#testWalls(['row, c', 'r, col']), [this.statement('continue')]]
        : [];
    return this.eachMove([...at('wall', ...wall), ...at('corner', ...corner), ...body]);
  }

  /** Runs `body` for each (row, col). */
  eachCell(body: Lines): Lines {
    const head = (name: string) =>
      this.either(
        `for ${name} in range(${name}s):`,
        `for (${this.integer(name, '0')} ${name} < ${name}s; ${name}++)`,
      );
    return this.block(head('row'), this.block(head('col'), body));
  }

  /** Declares a queue of entries of `size` integers. It may hold `first`, which `marks` marks. */
  queue(size: number, first?: string, marks: Lines = []): Lines {
    const pushed = first ? [this.push(first), ...marks] : [];
    return this.pick({
      python: [`queue = deque(${first ? `[(${first})]` : ''})`, ...marks],
      javascript: [
        `const queue = [${first ? `[${first}]` : ''}];`,
        ...marks,
        'let front = 0; // shift() can be slow',
      ],
      cpp: [`queue<array<int, ${size}>> q;`, ...pushed],
      java: ['Queue<int[]> queue = new ArrayDeque<>();', ...pushed],
    });
  }

  push(values: string): string {
    return this.pick({
      python: `queue.append((${values}))`,
      javascript: `queue.push([${values}]);`,
      cpp: `q.push({${values}});`,
      java: `queue.add(new int[] {${values}});`,
    });
  }

  /** The main loop, which pops an entry into `names`. `deque` is how that differs for a deque. */
  loop(names: string, body: Lines, deque?: { javascript: string; cpp: string }): Lines {
    const fields = names.split(', ').map((name, place) => `${name} = entry[${place}]`);
    const declared = fields.length > 3 ? [fields.slice(0, 2), fields.slice(2)] : [fields];
    const [head, ...pop] = this.pick({
      python: ['while queue:', `${names} = queue.popleft()`],
      javascript: [
        `while (front < ${deque?.javascript ?? 'queue.length'})`,
        `const [${names}] = queue[front++];`,
      ],
      cpp: ['while (!q.empty())', `auto [${names}] = q.front();`, `q.${deque?.cpp ?? 'pop'}();`],
      java: [
        'while (!queue.isEmpty())',
        'int[] entry = queue.remove();',
        ...declared.map((each) => `int ${each.join(', ')};`),
      ],
    });
    return this.block(head, [...at('pop', ...pop), ...body], 'loop');
  }

  /** The head of an `if` that holds when (row, col) is the goal. */
  testGoal(): string {
    const { goal } = this.variant;
    const [row, col] = goal.split(', ');
    return this.test(this.either(`(row, col) == (${goal})`, `row == ${row} && col == ${col}`));
  }

  returnAtGoal(): Lines {
    return [...at('test', this.testGoal()), at('found', this.statement('return dist'))];
  }

  /** Declares `visited`, with one state marked. Without `table`, it has a place for each cell. */
  visited(first: string, table?: Omit<InEach<string>, 'python'>): Lines {
    const tables = table ?? {
      javascript: 'const visited = grid.map(() => []);',
      cpp: 'vector visited(rows, vector<bool>(cols));',
      java: 'boolean[][] visited = new boolean[rows][cols];',
    };
    if (this.#language === 'python') return [`visited = {(${first})}`];
    return [tables[this.#language], `${placeIn('visited', first)} = true;`];
  }

  /** Skips a state that has been visited, and marks any other at `steps`. */
  visit(state: string, steps = 'queued'): Lines {
    const place = placeIn('visited', state);
    return [
      ...at('visited', ...this.skipIf(this.either(`(${state}) in visited`, place))),
      ...at(steps, this.either(`visited.add((${state}))`, `${place} = true;`)),
    ];
  }
}
