import { countWhile } from '../../timeline/grains.ts';
import type { Change, ContainerKind, Recording, Site, TracedStep, Value } from './recording.ts';

const TEXT_LIMIT = 80;
const BRACKETS: Record<ContainerKind, string> = { list: '[]', set: '{}', map: '{}', object: '{}' };

/** A change to a container, with what it took out. The items of a map are [key, value] pairs. */
export interface ContainerEdit {
  step: number;
  ref: number;
  change: Change;
  removed: Value[];
  added: Value[];
  /** Whether this gives the contents that the container was first seen with. */
  isInitial: boolean;
}

/** A list's items, or any other container's [key, value] pairs by `identityOf` the key. */
type Contents = Value[] | Map<string, [Value, Value]>;

/** The same text for equal values, and for references to the same container. */
export function identityOf(value: Value | undefined): string {
  return JSON.stringify(value);
}

export function refOf(value: Value | undefined): number | undefined {
  return typeof value === 'object' && 'ref' in value ? value.ref : undefined;
}

/** How many of the items, which are in order of their steps, come no later than `step`. */
export function countUpTo(items: { step: number }[], step: number): number {
  return countWhile(items.length, (index) => items[index].step <= step);
}

/** Answers questions about any step of a recording. A value "at" a step is the one after it. */
export class History {
  readonly recording: Recording;
  readonly steps: TracedStep[];
  readonly edits: ContainerEdit[] = [];
  /** Every container that each variable ever held. */
  readonly refsByName = new Map<string, Set<number>>();
  /** For each frame, the step that called it. */
  readonly #callers = new Map<number, number | undefined>();
  readonly #firstSteps = new Map<number, number>();
  readonly #variables = new Map<number, Map<string, { step: number; value?: Value }[]>>();
  readonly #editsByRef: ContainerEdit[][];
  /** Each container as it was last asked for, so that playing forward costs little. */
  readonly #cursors = new Map<number, { applied: number; contents: Contents }>();
  readonly #firstSeen = new Map<number, number>();

  constructor(recording: Recording) {
    this.recording = recording;
    this.steps = recording.steps;
    this.#editsByRef = recording.containers.map(() => []);
    const lastAtDepth: number[] = [];
    for (const [index, step] of this.steps.entries()) {
      if (!this.#firstSteps.has(step.frame)) {
        this.#firstSteps.set(step.frame, index);
        this.#callers.set(step.frame, lastAtDepth[step.depth - 1]);
      }
      lastAtDepth[step.depth] = index;
      this.#indexVariables(step, index);
      for (const change of step.changes ?? []) this.#indexChange(change, index);
    }
  }

  siteAt(step: number): Site {
    return this.recording.sites[this.steps[step].site];
  }

  lineAt(step: number): number {
    return this.siteAt(step).line;
  }

  /** The step that called the function in which this one runs. */
  callerOf(step: number): number | undefined {
    return this.#callers.get(this.steps[step].frame);
  }

  /** The first step of the call in which this one runs. */
  firstStepOf(step: number): number {
    return this.#firstSteps.get(this.steps[step].frame) ?? step;
  }

  /** Whether a step is in the body of a loop, however deeply, within the same function. */
  isInLoop(step: number, loop: number): boolean {
    let around = this.siteAt(step).loop;
    while (around !== undefined && around !== loop) around = this.recording.sites[around].loop;
    return around === loop;
  }

  /** The last step from `first` to `last` that passes a test. */
  findLast(first: number, last: number, test: (step: number) => unknown): number | undefined {
    for (let step = last; step >= Math.max(first, 0); step--) if (test(step)) return step;
    return undefined;
  }

  /** The first step from `first` to `last` that passes a test. */
  find(first: number, last: number, test: (step: number) => unknown): number | undefined {
    for (let step = first; step <= last; step++) if (test(step)) return step;
    return undefined;
  }

  lastAssignment(name: string, step: number): number | undefined {
    return this.findLast(0, step, (one) => {
      // A parameter that is a reference gets no value from the call.
      const { assigns, copies = assigns } = this.siteAt(one);
      return copies.includes(name);
    });
  }

  variable(name: string, step: number): Value | undefined {
    const [own, field] = name.split('.');
    const values = this.#variables.get(this.steps[step].frame)?.get(own) ?? [];
    const value = values[countUpTo(values, step) - 1]?.value;
    return field ? this.pairs(value, step).find(([key]) => key === field)?.[1] : value;
  }

  variables(step: number): [name: string, value: Value][] {
    const names = [...(this.#variables.get(this.steps[step].frame)?.keys() ?? [])];
    return names.flatMap((name) => {
      const value = this.variable(name, step);
      return value === undefined ? [] : [[name, value]];
    });
  }

  kindOf(value: Value | undefined): ContainerKind | undefined {
    return this.recording.containers[refOf(value) ?? -1];
  }

  isCropped(value: Value | undefined): boolean {
    return this.recording.cropped?.includes(refOf(value) ?? -1) ?? false;
  }

  /** The items of a tuple or list, or the keys of any other container. Do not keep the array. */
  items(value: Value | undefined, step: number): Value[] {
    const contents = Array.isArray(value) ? value : this.#contents(value, step);
    return Array.isArray(contents) ? contents : Array.from(contents.values(), ([key]) => key);
  }

  /** The keys and values of a map or object. */
  pairs(value: Value | undefined, step: number): [Value, Value][] {
    const contents = this.#contents(value, step);
    return Array.isArray(contents) ? [] : [...contents.values()];
  }

  /** A value as short text, which ends in "…" where it was cut. */
  text(value: Value, step: number, room = TEXT_LIMIT): string {
    if (typeof value === 'number') return String(Number(value.toFixed(4)));
    if (typeof value === 'string') return JSON.stringify(value);
    if ('text' in value) return value.text;
    if (room <= 0) return '…';
    const kind = this.kindOf(value);
    const hasValues = kind === 'map' || kind === 'object';
    const pairs = hasValues ? this.pairs(value, step) : [];
    let text = '';
    for (const [index, item] of this.items(value, step).entries()) {
      if (index > 0) text += ', ';
      if (text.length >= room) {
        text += '…';
        break;
      }
      const left = () => room - text.length - 2;
      text += kind === 'object' ? item : this.text(item, step, left());
      if (hasValues) text += `: ${this.text(pairs[index][1], step, left())}`;
    }
    if (this.isCropped(value) && !text.endsWith('…')) text += ', …';
    const [open, close] = kind ? BRACKETS[kind] : '()';
    return open + text + close;
  }

  #contents(value: Value | undefined, step: number): Contents {
    const ref = refOf(value);
    if (ref === undefined) return [];
    const edits = this.#editsByRef[ref];
    const wanted = countUpTo(edits, step);
    let cursor = this.#cursors.get(ref);
    if (!cursor || cursor.applied > wanted) {
      cursor = { applied: 0, contents: this.recording.containers[ref] === 'list' ? [] : new Map() };
      this.#cursors.set(ref, cursor);
    }
    while (cursor.applied < wanted) apply(edits[cursor.applied++].change, cursor.contents);
    return cursor.contents;
  }

  #indexVariables({ frame, set = [] }: TracedStep, step: number): void {
    const variables = this.#variables.get(frame) ?? new Map();
    this.#variables.set(frame, variables);
    for (const [name, value] of set) {
      if (!variables.has(name)) variables.set(name, []);
      variables.get(name).push({ step, value });
      this.#noteValue(value, step, name);
    }
  }

  #indexChange(change: Change, step: number): void {
    const { ref } = change;
    const contents = this.#contents({ ref }, step);
    let removed: Value[];
    let added: Value[];
    if ('at' in change) {
      removed = (contents as Value[]).slice(change.at, change.at + change.removed);
      added = change.added;
      for (const item of added) this.#noteValue(item, step);
    } else {
      const { key, value } = change;
      const old = (contents as Map<string, [Value, Value]>).get(identityOf(key));
      const isSet = this.recording.containers[ref] === 'set';
      removed = old ? [isSet ? key : old] : [];
      added = value === undefined ? [] : [isSet ? key : [key, value]];
      const owner = ['self', 'this'].find((name) => this.refsByName.get(name)?.has(ref));
      this.#noteValue(value, step, owner && `${owner}.${key}`);
    }
    const isInitial = (this.#firstSeen.get(ref) ?? step) === step;
    const edit = { step, ref, change, removed, added, isInitial };
    this.edits.push(edit);
    this.#editsByRef[ref].push(edit);
  }

  #noteValue(value: Value | undefined, step: number, name?: string): void {
    const ref = refOf(value);
    if (ref === undefined) return;
    if (!this.#firstSeen.has(ref)) this.#firstSeen.set(ref, step);
    if (name) this.refsByName.set(name, (this.refsByName.get(name) ?? new Set<number>()).add(ref));
  }
}

function apply(change: Change, contents: Contents): void {
  if ('at' in change) (contents as Value[]).splice(change.at, change.removed, ...change.added);
  else if (contents instanceof Map) {
    if (change.value === undefined) contents.delete(identityOf(change.key));
    else contents.set(identityOf(change.key), [change.key, change.value]);
  }
}
