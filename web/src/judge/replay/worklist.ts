// Follows the items through a worklist, without yet knowing whether they stand for cells.

import { type ContainerEdit, type History, identityOf, refOf } from '../trace/history.ts';
import type { TracedStep, Value } from '../trace/recording.ts';
import { type Fields, fieldsOf } from './layout.ts';

const ADDING_METHOD = /push|enq|add|insert|offer|put|append/i;
/** An item that is read but not removed is looked for among this many of those that wait. */
const LOOK_AHEAD = 200;

/** A guess at how code works through its frontier. It holds for any grid. */
export interface WorklistRule {
  /** An item is removed from a container, read from one into variables, or passed to a recursion. */
  taking: 'removal' | 'reading' | 'call';
  /** The sites that take an item. One that peeks takes it before it is removed. */
  sites: number[];
  /** The variables that hold the containers. */
  names: string[];
  /** A second container, if this one holds the rows of the cells and that one their columns. */
  partner?: WorklistRule;
}

export interface WorkItem {
  value: Value;
  fields: Fields;
  addedAt: number;
  takenAt?: number;
  /** The last step at which it is in hand. */
  doneAt?: number;
  /** The item that was in hand when this one was added. */
  parent?: WorkItem;
  /** Whether it came with others in one step, so that it may have another parent. */
  isInBatch: boolean;
}

export interface Worklist {
  items: WorkItem[];
  /** The item in hand at each step. */
  inHand: (WorkItem | undefined)[];
}

/** Every rule that is worth trying on this run. */
export function worklistRules(history: History): WorklistRule[] {
  const rules = new Map<string, WorklistRule>();
  const add = (taking: WorklistRule['taking'], step: number, names: string[]) => {
    const { site } = history.steps[step];
    const key = `${taking} ${site} ${names}`;
    if (rules.has(key)) return;
    const sites = [...(taking === 'removal' ? peeksBefore(history, site, names) : []), site];
    rules.set(key, { taking, sites, names: withAliases(history, names) });
  };
  for (const edit of history.edits) {
    if (edit.removed.length - edit.added.length !== 1) continue;
    add(
      'removal',
      edit.step,
      history.siteAt(edit.step).names.filter((name) => history.refsByName.get(name)?.has(edit.ref)),
    );
  }
  const seen = new Set<number>();
  for (const [step, { site }] of history.steps.entries()) {
    const { kind, assigns, names, peeks } = history.siteAt(step);
    if (kind === 'function' && enclosingCall(history, step) !== undefined) add('call', step, []);
    if (seen.has(site) || assigns.length === 0) continue;
    seen.add(site);
    // Code may look at the next item, and forget to remove it.
    if (peeks) add('removal', step, [peeks]);
    // A callback, as in forEach, reads from what its caller names.
    const caller =
      kind === 'function' && history.siteAt(step).text === '' ? history.callerOf(step) : undefined;
    for (const name of caller === undefined ? names : history.siteAt(caller).names) {
      if (history.refsByName.has(name) && !assigns.includes(name) && name !== peeks)
        add('reading', step, [name]);
    }
  }
  return [...rules.values()];
}

/** The sites that read the next item of a container, earlier in the same loop: `front` before `pop`. */
function peeksBefore({ recording: { sites } }: History, site: number, names: string[]): number[] {
  const { loop } = sites[site];
  return sites.slice(0, site).flatMap((other, index) => {
    const isPeek = loop !== undefined && other.loop === loop && names.includes(other.peeks ?? '');
    return isPeek ? index : [];
  });
}

/** Adds the other names of the same containers, and those of lists that are copied into them. */
function withAliases(history: History, names: string[]): string[] {
  const refs = refsOf(history, names);
  const grown = new Set(
    history.edits
      .filter((edit) => !edit.isInitial && edit.added.length === 1)
      .map(({ ref }) => ref),
  );
  for (const { ref, step, added } of history.edits) {
    if (!refs.has(ref) || added.length < 2) continue;
    for (const name of history.siteAt(step).names) {
      const source = history.variable(name, step);
      const isCopied =
        grown.has(refOf(source) ?? -1) && history.items(source, step).length === added.length;
      if (isCopied) refs.add(refOf(source) ?? -1);
    }
  }
  return [...history.refsByName]
    .filter(([name, held]) => !/^(self|this)$/.test(name) && [...held].some((ref) => refs.has(ref)))
    .map(([name]) => name);
}

export function refsOf(history: History, names: string[]): Set<number> {
  return new Set(names.flatMap((name) => [...(history.refsByName.get(name) ?? [])]));
}

/** The first step of the nearest open call of the function that begins at this step. */
function enclosingCall(history: History, step: number): number | undefined {
  for (let at = history.callerOf(step); at !== undefined; at = history.callerOf(at)) {
    const first = history.firstStepOf(at);
    if (history.steps[first].site === history.steps[step].site) return first;
  }
  return undefined;
}

function assignedValues(history: History, step: number): Value[] {
  return history.siteAt(step).assigns.map((name) => history.variable(name, step) ?? { text: '' });
}

export function followWorklist(history: History, rule: WorklistRule): Worklist {
  return rule.taking === 'call'
    ? followCalls(history, rule)
    : new ContainerFollower(history, rule).run();
}

function followCalls(history: History, { sites }: WorklistRule): Worklist {
  const items: WorkItem[] = [];
  const open: { item: WorkItem; depth: number }[] = [];
  const inHand = history.steps.map(({ site, depth, resumed }, step) => {
    const isCall = sites.includes(site) && !resumed;
    while (open.length > 0 && open[open.length - 1].depth > depth - Number(isCall)) open.pop();
    if (isCall) {
      const value = assignedValues(history, step);
      // A grid or a set that is passed along is no part of the item.
      const own = value.map((one) =>
        history.items(one, step).length > 2 || history.kindOf(one) === 'set' ? { text: '' } : one,
      );
      const addedAt = history.callerOf(step) ?? step;
      const parent = open.at(-1)?.item;
      const item = {
        value,
        fields: fieldsOf(history, own, step),
        addedAt,
        takenAt: step,
        parent,
        isInBatch: false,
      };
      items.push(item);
      open.push({ item, depth });
    }
    return open.at(-1)?.item;
  });
  for (const [step, item] of inHand.entries()) if (item) item.doneAt = step;
  for (const { parent, doneAt = 0 } of items.toReversed()) {
    if (parent) parent.doneAt = Math.max(parent.doneAt ?? 0, doneAt);
  }
  return { items, inHand };
}

interface Waiting {
  item: WorkItem;
  identity: string;
  ref: number;
}

class ContainerFollower {
  readonly #history: History;
  readonly #rule: WorklistRule;
  readonly #refs: Set<number>;
  readonly #items: WorkItem[] = [];
  readonly #waiting: Waiting[] = [];
  /** The items that have been taken by a peek, and are still in their container. */
  readonly #unremoved: Waiting[] = [];
  #inHand: WorkItem | undefined;

  constructor(history: History, rule: WorklistRule) {
    this.#history = history;
    this.#rule = rule;
    this.#refs = refsOf(history, rule.names);
  }

  run(): Worklist {
    const history = this.#history;
    const edits = history.edits.filter(
      ({ ref }) => this.#refs.has(ref) && history.kindOf({ ref }) !== 'object',
    );
    let next = 0;
    const inHand = history.steps.map(({ site, peeked }, step) => {
      if (this.#isDone(step)) this.#inHand = undefined;
      const isTaking = this.#rule.sites.includes(site);
      if (isTaking && this.#rule.taking === 'reading') this.#takeByReading(step);
      if (isTaking && peeked) this.#takeByPeeking(peeked, step);
      const first = next;
      while (edits[next]?.step === step) next++;
      if (next > first)
        this.#applyEdits(edits.slice(first, next), isTaking && this.#rule.taking === 'removal');
      this.#addByMethod(step);
      if (this.#inHand) this.#inHand.doneAt = step;
      return this.#inHand;
    });
    return { items: this.#items, inHand };
  }

  /** An item is in hand until the loop or the callback that took it has finished its turn. */
  #isDone(step: number): boolean {
    const history = this.#history;
    const takenAt = this.#inHand?.takenAt;
    if (takenAt === undefined) return false;
    const [taking, now] = [history.steps[takenAt], history.steps[step]];
    const { kind, loop } = history.siteAt(takenAt);
    if (kind === 'function') return now.depth < taking.depth;
    const turn = kind === 'iteration' || kind === 'loop' ? taking.site : loop;
    if (turn === undefined) return false;
    return now.frame === taking.frame ? !history.isInLoop(step, turn) : now.depth < taking.depth;
  }

  #applyEdits(edits: ContainerEdit[], takes: boolean): void {
    const { step, ref, isInitial } = edits[0];
    const added = edits.flatMap((edit) => edit.added);
    const removed: Value[] = [];
    const identities = added.map(identityOf);
    // Items that only moved, as in a heap, are both removed and added.
    for (const value of edits.flatMap((edit) => edit.removed)) {
      const at = identities.indexOf(identityOf(value));
      if (at < 0) removed.push(value);
      else for (const list of [identities, added]) list.splice(at, 1);
    }
    if (removed.length === 1) {
      const identity = identityOf(removed[0]);
      const peeked = this.#unremoved.findIndex((one) => one.identity === identity);
      const at = 'at' in edits[0].change ? edits[0].change.at : 0;
      if (peeked >= 0) this.#unremoved.splice(peeked, 1);
      else if (takes) this.#take(this.#indexOfWaiting(identity, at), step);
    }
    // An array that is made at its full size is filled with one value, which may be the start.
    const isFilled = isInitial && new Set(identities).size === 1;
    const fresh = isFilled ? added.slice(0, 1) : added;
    for (const value of fresh) {
      const identity = identityOf(value);
      const isCopy = isInitial || fresh.length > 1;
      const original =
        isCopy && this.#waiting.find((one) => one.identity === identity && one.ref !== ref);
      if (original) original.ref = ref;
      else this.#add(value, step, ref, isInitial || fresh.length > 1);
    }
  }

  /** A queue of the code's own making is known by its methods, whatever it does inside. */
  #addByMethod(step: number): void {
    const history = this.#history;
    const { kind, text } = history.siteAt(step);
    const caller = history.callerOf(step);
    if (
      kind !== 'function' ||
      caller === undefined ||
      history.steps[step].resumed ||
      !ADDING_METHOD.test(text)
    )
      return;
    const ownerAt = (at: number) =>
      refOf(history.variable('this', at) ?? history.variable('self', at)) ?? -1;
    const ref = ownerAt(step);
    if (!this.#refs.has(ref) || ownerAt(caller) === ref) return;
    const values = assignedValues(history, step);
    const item = this.#add(values.length === 1 ? values[0] : values, step, ref, false);
    if (item) item.addedAt = caller;
  }

  #add(value: Value, step: number, ref: number, isInBatch: boolean): WorkItem | undefined {
    const fields = fieldsOf(this.#history, value, step);
    if (fields.size === 0) return undefined;
    const item = { value, fields, addedAt: step, parent: this.#inHand, isInBatch };
    this.#items.push(item);
    this.#waiting.push({ item, identity: identityOf(value), ref });
    return item;
  }

  /** Of equal items, the one at the front of its container is the oldest, and any other the newest. */
  #indexOfWaiting(identity: string, at: number): number {
    const isIt = (one: Waiting) => one.identity === identity;
    return at > 0 ? this.#waiting.findLastIndex(isIt) : this.#waiting.findIndex(isIt);
  }

  #takeByPeeking({ item, at }: NonNullable<TracedStep['peeked']>, step: number): void {
    const identity = identityOf(item);
    const again = this.#unremoved.find((one) => one.identity === identity);
    if (again) {
      this.#inHand = again.item;
      return;
    }
    const index = this.#indexOfWaiting(identity, at);
    if (index >= 0) this.#unremoved.push(this.#waiting[index]);
    this.#take(index, step);
  }

  #takeByReading(step: number): void {
    const history = this.#history;
    // A loop whose test fails has taken nothing, whatever its counter holds.
    if (history.siteAt(step).kind === 'loop' && history.steps[step].outcome === false) return;
    // A statement that calls a function assigns its variables when it resumes.
    if (
      history.steps[step + 1]?.depth > history.steps[step].depth &&
      history.siteAt(step).kind === 'statement'
    )
      return;
    const read = assignedValues(history, step).flatMap((value) => [
      ...fieldsOf(history, value, step).values(),
    ]);
    const candidates = this.#waiting
      .slice(0, LOOK_AHEAD)
      .map(({ item }) => [...item.fields.values()]);
    const holdsAll = (outer: number[], inner: number[]) =>
      inner.every(
        (number) =>
          inner.filter((one) => one === number).length <=
          outer.filter((one) => one === number).length,
      );
    const inOrder = candidates.findIndex(
      (numbers) => read.length > 0 && numbers.every((one, at) => (read[at] ?? one) === one),
    );
    const anyOrder = () =>
      candidates.findIndex(
        (numbers) => holdsAll(read, numbers) || (read.length > 1 && holdsAll(numbers, read)),
      );
    this.#take(inOrder >= 0 ? inOrder : anyOrder(), step);
  }

  #take(index: number, step: number): void {
    this.#inHand = index < 0 ? undefined : this.#waiting.splice(index, 1)[0].item;
    if (this.#inHand) this.#inHand.takenAt = step;
  }
}
