// The statements that the problems' listings are made of, so that each is written once for all four
// languages. They spell things as 1091's listing does, so that only a real change differs from it.

import type { Dialect, Lines, Variant } from '../../listings/dialect.ts';
import { LANGUAGE_NAMES, type ListingLanguage, type Listings } from '../../listings/listing.ts';

type InEach<T> = Record<ListingLanguage, T>;

/** Marks every line as belonging to these steps. */
export function at(steps: string, ...lines: Lines): Lines {
  const tags = steps.split(' ').map((step) => ` @${step}`);
  return lines.map((line) =>
    Array.isArray(line) ? at(steps, ...line) : line && line + tags.join(''),
  );
}

export function inEveryLanguage(write: (code: Syntax) => Lines): Listings {
  const entries = Object.keys(LANGUAGE_NAMES).map((language) => [
    language,
    (variant: Variant, dialect: Dialect) =>
      write(new Syntax(language as ListingLanguage, variant, dialect)),
  ]);
  return Object.fromEntries(entries);
}

/** Conditions are written as in C++, with `==`, `!=`, `&&` and `||`. */
export class Syntax {
  readonly dialect: Dialect;
  readonly #language: ListingLanguage;
  readonly #variant: Variant;

  constructor(language: ListingLanguage, variant: Variant, dialect: Dialect) {
    this.#language = language;
    this.#variant = variant;
    this.dialect = dialect;
  }

  pick<T>(choices: InEach<T>): T {
    return choices[this.#language];
  }

  /** One choice for Python, and one for the three languages with braces. */
  either<T>(python: T, others: T): T {
    return this.#language === 'python' ? python : others;
  }

  solution(body: Lines, options: Partial<InEach<Parameters<Dialect['solution']>[2]>> = {}): Lines {
    return this.dialect.solution(this.#variant, body, options[this.#language]);
  }

  statement(text: string, comment?: string): string {
    return text + this.either('', ';') + (comment ? this.either('  # ', ' // ') + comment : '');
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

  /** `head` is the head of an `if` or a loop. A lone statement needs no braces. */
  block(head: string, body: Lines): Lines {
    return this.#language === 'python' || body.length === 1
      ? [head, body]
      : [`${head} {`, body, '}'];
  }

  skipIf(condition: string, comment?: string): Lines {
    const [test, skip] = [this.test(condition), this.statement('continue', comment)];
    return this.either<Lines>([test, [skip]], [`${test} ${skip}`]);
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

  /** Declares a queue of entries of `size` integers, which holds `first` if that is given. */
  queue(size: number, first?: string): Lines {
    const pushed = first ? [this.push(first)] : [];
    return this.pick({
      python: [`queue = deque(${first ? `[(${first})]` : ''})`],
      javascript: [
        `const queue = [${first ? `[${first}]` : ''}];`,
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
        `while (front < ${deque?.javascript ?? 'queue.length'}) {`,
        `const [${names}] = queue[front++];`,
      ],
      cpp: ['while (!q.empty()) {', `auto [${names}] = q.front();`, `q.${deque?.cpp ?? 'pop'}();`],
      java: [
        'while (!queue.isEmpty()) {',
        'int[] entry = queue.remove();',
        ...declared.map((each) => `int ${each.join(', ')};`),
      ],
    });
    return [
      ...at('loop', head),
      [...at('pop', ...pop), ...body],
      this.either<string | false>(false, '}'),
    ];
  }

  /** Returns `dist` at the bottom right. */
  returnAtCorner(): Lines {
    const test = this.either(
      'if (row, col) == (rows - 1, cols - 1):',
      this.test('row == rows - 1 && col == cols - 1'),
    );
    return [...at('test', test), at('found', this.statement('return dist'))];
  }

  /** Declares `visited`, with one state marked. Without `table`, it has a place for each cell. */
  visited(first: string, table?: Omit<InEach<string>, 'python'>): Lines {
    const tables = table ?? {
      javascript: 'const visited = grid.map(() => []);',
      cpp: 'vector visited(rows, vector<bool>(cols));',
      java: 'boolean[][] visited = new boolean[rows][cols];',
    };
    if (this.#language === 'python') return [`visited = {(${first})}`];
    return [tables[this.#language], `${placeOf(first)} = true;`];
  }

  /** Skips a state that has been visited, and marks any other at `steps`. */
  visit(state: string, steps = 'queued'): Lines {
    return [
      ...at('visited', ...this.skipIf(this.either(`(${state}) in visited`, placeOf(state)))),
      ...at(steps, this.either(`visited.add((${state}))`, `${placeOf(state)} = true;`)),
    ];
  }
}

function placeOf(state: string): string {
  return `visited[${state.replaceAll(', ', '][')}]`;
}
