// A frontier that is kept as two queues of numbers, one of rows and one of columns.

import type { History } from '../trace/history.ts';
import { fieldsOf } from './layout.ts';
import { followWorklist, type WorkItem, type Worklist, type WorklistRule } from './worklist.ts';

/** The two numbers of a cell are taken within this many lines of each other. */
const MOST_LINES_APART = 2;

/** Each rule that could be the first of a pair, with its partner. */
export function pairedRules(history: History, rules: WorklistRule[]): WorklistRule[] {
  const lineOf = ({ sites }: WorklistRule) => history.recording.sites[sites[0]].line;
  const removals = rules.filter(({ taking }) => taking === 'removal');
  return removals.flatMap((rule, index) =>
    removals
      .slice(index + 1)
      .filter((other) => Math.abs(lineOf(other) - lineOf(rule)) <= MOST_LINES_APART)
      .filter((other) => !other.names.some((name) => rule.names.includes(name)))
      .map((partner) => ({ ...rule, partner })),
  );
}

/** Follows a rule, and its partner if it has one. */
export function followRule(history: History, rule: WorklistRule): Worklist {
  const own = followWorklist(history, rule);
  return rule.partner ? joined(history, own, followWorklist(history, rule.partner)) : own;
}

/** The items are empty unless each pair that is taken is one that was added. */
function joined(history: History, first: Worklist, second: Worklist): Worklist {
  const none = { items: [], inHand: [] };
  if ([...first.items, ...second.items].some(({ value }) => typeof value !== 'number')) return none;
  const count = Math.min(first.items.length, second.items.length);
  const items = first.items.slice(0, count).map((one, index): WorkItem => {
    const value = [one.value, second.items[index].value];
    const addedAt = Math.max(one.addedAt, second.items[index].addedAt);
    return { value, fields: fieldsOf(history, value, addedAt), addedAt, isInBatch: false };
  });
  // Equal numbers cannot be told apart, so each pair that is taken is looked up by its value.
  const [firsts, seconds] = [first, second].map((list) =>
    list.items
      .filter(({ takenAt }) => takenAt !== undefined)
      .sort((a, b) => (a.takenAt ?? 0) - (b.takenAt ?? 0)),
  );
  const inHand = Array<WorkItem | undefined>(history.steps.length).fill(undefined);
  const waiting = [...items];
  for (const [index, other] of seconds.slice(0, firsts.length).entries()) {
    const takenAt = Math.max(firsts[index].takenAt ?? 0, other.takenAt ?? 0);
    const wanted = String([firsts[index].value, other.value]);
    const at = waiting.findIndex(
      ({ value, addedAt }) => addedAt < takenAt && String(value) === wanted,
    );
    if (at < 0) return none;
    const [item] = waiting.splice(at, 1);
    const doneAt = other.doneAt ?? takenAt;
    inHand.fill(Object.assign(item, { takenAt, doneAt }), takenAt, doneAt + 1);
  }
  for (const item of items) item.parent = inHand[item.addedAt];
  return { items, inHand };
}
