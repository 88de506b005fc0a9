// The two ends of a search: a blocked start or goal, a grid of one cell, and having no path.

import { counters, lastCellAt, pairsOf, pops, sidesAt } from '../syntax/roles.ts';
import { type Source, squeezed } from '../syntax/source.ts';
import { bodyOf, enclosing, integerOf, type Node } from '../syntax/tree.ts';
import { addLines, addTerm, asOperand, type Edit, mending, replace } from '../syntax/writing.ts';

/** The values that stand for a distance which is not known yet. */
export const UNREACHED =
  /^(float\(.inf.\)|(math\.)?inf|Infinity|INF|\d{4,}|(\(int\) ?)?1e\d+|0x3f3f3f3f|10 ?\*\* ?\d+|[\w.]*(_MAX|MAX_\w+)|MAX\w*(?<!^max)|sys\.max\w+)$/i;

export function* ends(source: Source): Iterable<Edit> {
  yield* earlyReturns(source);
  yield* goalTests(source);
  yield* answers(source);
  yield* noPathAnswers(source);
}

function* earlyReturns(source: Source): Iterable<Edit> {
  const { grid, table, problem, entryBody } = source;
  // The test goes below the lines that name the grid's size, so that it can use those names.
  const place = entryBody.find(
    ({ kind, text }) =>
      !/^(assignment|declaration|expression)$/.test(kind) ||
      !/^[^[{]*\b(len|size\()|^.*\[0\]\W+(len|size)/.test(text),
  );
  if (!grid || !place || !problem.corners) return;
  const giveUp = `return ${problem.noPath}`;
  const existing = entryBody.find(
    (one) => one.kind === 'if' && bodyOf(one)[0]?.text.startsWith(giveUp),
  );
  const isIn = ({ text }: Node, term: string) =>
    squeezed(text).includes(squeezed(term).replace(/=.*/, ''));
  const wallsAt = (at: Node) => {
    const [start, goal] = [['0', '0'], lastCellAt(source, at, grid)].map(
      ([row, col]) => `${grid}[${row}][${col}] ${table.equal} ${problem.wall}`,
    );
    return [start, goal, `${start} ${table.or} ${goal}`];
  };
  for (const [rank, test] of problem.corners.areOpen ? [] : wallsAt(existing ?? place).entries()) {
    // A test that is there already is better moved or mended than written twice.
    if (existing && test.split(` ${table.or} `).some((term) => isIn(existing, term))) continue;
    if (existing) {
      const edit = addTerm(existing.parts[0], table.or, test, 'end');
      yield { ...edit, cost: 2 + rank / 4, mends: 'false-path' };
    }
    const cost = (existing ? 3 : 1.5) + rank / 4;
    const lines = table.guard(wallsAt(place)[rank], giveUp);
    yield mending('false-path', addLines(source, 'before', place, lines, cost));
  }
  const next = existing ? entryBody[entryBody.indexOf(existing) + 1] : undefined;
  const sides = new Set(sidesAt(source, next ?? place, grid));
  const tests = [...sides].map((side) => `${side} ${table.equal} 1`);
  if (!next) tests.push(`${grid}[0][0] ${table.equal} ${problem.open}`);
  const lines = table.guard(tests.join(` ${table.and} `), `return ${problem.corners.oneCell}`);
  yield mending('one-cell', addLines(source, 'before', next ?? place, lines, 2.7));
}

/** Code that never stops at the goal, or knows it by one coordinate. */
function* goalTests(source: Source): Iterable<Edit> {
  const { grid, table, problem } = source;
  if (!grid || !problem.corners) return;
  const cells = pairsOf(source);
  const isGoal = (cell: string[], place: Node) =>
    lastCellAt(source, place, grid).map((last, axis) => `${cell[axis]} ${table.equal} ${last}`);
  for (const branch of source.all('if').filter((one) => bodyOf(one)[0]?.kind === 'return')) {
    const [condition] = branch.parts;
    for (const cell of cells.filter((one) => one.includes(condition.parts[0]?.text))) {
      const other = 1 - cell.indexOf(condition.parts[0].text);
      yield addTerm(condition, table.and, isGoal(cell, branch)[other], 'end');
    }
  }
  const popping = pops(source);
  const afterPops = popping.map((pop) =>
    pop.parent?.parts.find(
      (one) =>
        one.from > pop.from && !popping.includes(one) && !/^\w+\.pop\w*\(\);$/.test(one.text),
    ),
  );
  const loopStarts = source.all('loop').map((loop) => bodyOf(loop)[0]);
  const counts = counters(source);

  for (const place of new Set([...afterPops, ...loopStarts])) {
    if (!place) continue;
    const cell = cells.find((one) => one.every((text) => source.namesAt(place).includes(text)));
    for (const counter of counts) {
      if (!cell || !source.canUse(counter, place)) continue;
      const test = isGoal(cell, place).join(` ${table.and} `);
      for (const answer of [counter, `${counter} + 1`]) {
        yield addLines(source, 'before', place, table.guard(test, `return ${answer}`), 5.5);
      }
    }
  }
}

/** The goal is found, and the wrong thing is done about it. */
function* answers(source: Source): Iterable<Edit> {
  const counts = counters(source);
  for (const statement of source.all('return', 'jump').filter((one) => enclosing(one, 'if'))) {
    const end = statement.text.endsWith(';') ? ';' : '';
    if (statement.op === 'continue' || statement.parts[0]?.text === `${source.problem.noPath}`)
      continue;
    for (const counter of counts.filter((one) => source.canUse(one, statement))) {
      yield replace(statement, `return ${counter}${end}`, 4.5);
      yield replace(statement, `return ${counter} + 1${end}`, 5);
    }
  }
  for (const { target, value } of source.bindings) {
    const isBest = source.bindings.some(
      (one) =>
        one.target.text === target.text && one.value !== value && UNREACHED.test(one.value.text),
    );
    if (value.kind === 'list' || target.type) continue;
    // A second sweep must keep the better of two distances, and the last ring is the largest.
    const isSwept = target.kind === 'index' && source.problem.fillsGrid && value.op === '+';
    if (isBest || isSwept) yield replace(value, source.table.min(target.text, value.text), 3);
    if (
      target.kind === 'name' &&
      source.problem.fillsGrid &&
      source.all('return').some(({ text }) => text.includes(` ${target.text}`))
    ) {
      yield replace(value, source.table.max(target.text, value.text), 3.5);
    }
  }
}

function* noPathAnswers(source: Source): Iterable<Edit> {
  const { table, problem, entryBody, entry } = source;
  const noPath = String(problem.noPath);
  const last = entryBody.at(-1);
  if (problem.problem.signature.returns === 'table') return;
  if (last && last.kind !== 'return') {
    yield addLines(source, 'after', last, [`return ${noPath};`], 1);
  }
  // Whatever stands for "not reached" appears somewhere in the code.
  const unreached = source.nodes.map(({ text }) => text).filter((text) => UNREACHED.test(text));
  for (const statement of source.all('return')) {
    const [value] = statement.parts;
    if (!value || enclosing(statement, 'function') !== entry || enclosing(statement, 'loop'))
      continue;
    if (integerOf(value) !== undefined || value.kind === 'conditional') continue;
    for (const text of table.orElse(asOperand(value), noPath))
      yield mending('false-path', replace(value, text, 2.5));
    for (const mark of new Set(unreached)) {
      const test = `${value.text} ${table.equal} ${mark}`;
      yield mending('false-path', replace(value, table.conditional(test, noPath, value.text), 2));
    }
  }
}
