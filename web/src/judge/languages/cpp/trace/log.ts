// Reads the events that recorder.h logs into a Recording.

import { identityOf } from '../../../trace/history.ts';
import {
  type Recording,
  type TracedStep,
  VALUE_LIMIT,
  type Value,
} from '../../../trace/recording.ts';
import { Contents, type Held, isSame, itemsOf, tagOf, type Written } from './contents.ts';
import type { Legend } from './probes.ts';

type Event =
  | [name: 'enter' | 'leave' | 'undeclare' | 'out-of-steps' | 'out-of-memory']
  | [name: 'step', site: number]
  | [name: 'test', site: number, outcome: number, isBoolean: number]
  | [name: 'outcome', outcome: number]
  | [name: 'return', text: string]
  | [name: 'declare', variable: number, place: number, address: number]
  /** The text of a place keeps its first `head` and its last `tail` characters. */
  | [name: 'change', place: number, head: number, tail: number, middle: string];

/** A value in memory. Several variables may name it, in several calls. */
interface Place {
  text: string;
  held?: Held;
}

interface Call {
  frame: number;
  depth: number;
  site: number;
  /** In the order of their declarations, so that a later one hides an earlier one. */
  variables: { name: string; place: Place }[];
  /** How many of them are still in scope. The others go when the next step begins. */
  inScope: number;
  /** The values that the recording has for them. */
  recorded: Map<string, Value>;
}

export function readLog(log: string, legend: Legend): Recording {
  // A call that is stopped from outside may leave half an event.
  const whole = log
    .slice(0, log.lastIndexOf('\n') + 1)
    .replace(/`[^`]*`|'/g, (text) => (text === "'" ? '"' : `"${text.slice(1, -1)}"`));
  const reader = new LogReader(legend);
  for (const event of JSON.parse(`[${whole.trimEnd().replaceAll('\n', ',')}]`) as Event[]) {
    if (!reader.cutShort) reader.read(event);
  }
  return reader.finish();
}

function parsed(text: string): Written {
  return JSON.parse(text.replaceAll("'", '"'));
}

class LogReader {
  cutShort: Recording['cutShort'];
  readonly #legend: Legend;
  readonly #contents: Contents;
  readonly #steps: TracedStep[] = [];
  readonly #stack: Call[] = [];
  readonly #places = new Map<number, Place>();
  /** A global or a member is the same container in every call that uses it. */
  readonly #lastingPlaces = new Map<string, Place>();
  /** The places whose text has changed since the last step was completed. */
  readonly #changed = new Set<Place>();
  #frames = 0;

  constructor(legend: Legend) {
    this.#legend = legend;
    this.#contents = new Contents(legend.shapes);
  }

  get #call(): Call {
    return this.#stack[this.#stack.length - 1];
  }

  read(event: Event): void {
    if (event[0] !== 'change' && event[0] !== 'declare') this.#settle();
    switch (event[0]) {
      case 'enter': {
        const depth = this.#stack.length + 1;
        const frame = this.#frames++;
        this.#stack.push({
          frame,
          depth,
          site: -1,
          variables: [],
          inScope: 0,
          recorded: new Map(),
        });
        break;
      }
      case 'leave':
        this.#stack.pop();
        break;
      case 'step':
        this.#begin(event[1]);
        break;
      case 'test': {
        const step = this.#step();
        step.tests = [...(step.tests ?? []), [event[1], event[2] === 1, event[3] === 1]];
        break;
      }
      case 'outcome':
        this.#step().outcome = event[1] === 1;
        break;
      case 'return':
        this.#step().returned = this.#contents.constant(parsed(event[1]));
        this.#addChanges();
        break;
      case 'declare':
        this.#declare(event[1], event[2], event[3]);
        break;
      case 'undeclare':
        this.#call.inScope--;
        break;
      case 'change':
        this.#change(event[1], event[2], event[3], event[4]);
        break;
      default:
        this.cutShort = event[0] === 'out-of-steps' ? 'steps' : 'memory';
    }
  }

  finish(): Recording {
    this.#settle();
    const { kinds: containers, cropped } = this.#contents;
    const sites = this.#legend.sites.map(({ peekMethod, ...site }) => site);
    return { sites, containers, cropped, steps: this.#steps, cutShort: this.cutShort };
  }

  #begin(site: number): void {
    const call = this.#call;
    if (this.#contents.cost > VALUE_LIMIT) {
      this.cutShort = 'memory';
      return;
    }
    call.site = site;
    this.#steps.push({ site, frame: call.frame, depth: call.depth });
    if (call.inScope < call.variables.length) {
      call.variables.length = call.inScope;
      this.#recordVariables();
    }
    const { peeks, peekMethod } = this.#legend.sites[site];
    const held = call.variables.findLast(({ name }) => name === peeks)?.place.held;
    if (held?.parts && peekMethod) this.#notePeek(held, peekMethod);
  }

  #notePeek({ written, parts }: Held, method: string): void {
    const [tag, items] = [tagOf(written), itemsOf(written)];
    const at = /^(back|rbegin)$/.test(method) || tag === 'stack' ? items.length - 1 : 0;
    if (items.length === 0 || tag === 'map') return;
    const item = Array.isArray(parts)
      ? parts[at].value
      : parts?.get(JSON.stringify(items[at]))?.[0];
    if (item !== undefined) this.#step().peeked = { item, at };
  }

  /** The step that is running. It is a new one if the steps of another call have come between. */
  #step(): TracedStep {
    const { site, frame, depth } = this.#call;
    if (this.#steps.at(-1)?.frame !== frame)
      this.#steps.push({ site, frame, depth, resumed: true });
    return this.#steps[this.#steps.length - 1];
  }

  #declare(variable: number, id: number, address: number): void {
    const { name, kind } = this.#legend.variables[variable];
    let place = this.#places.get(id);
    if (!place) {
      const key = kind === 'outer' ? `${variable} ${address}` : '';
      place = this.#lastingPlaces.get(key) ?? { text: '' };
      if (key) this.#lastingPlaces.set(key, place);
      this.#places.set(id, place);
    }
    this.#call.inScope = this.#call.variables.push({ name, place });
  }

  #change(id: number, head: number, tail: number, middle: string): void {
    const place = this.#places.get(id) as Place;
    const { text } = place;
    place.text = text.slice(0, head) + middle + text.slice(text.length - tail);
    this.#changed.add(place);
  }

  /** Adds to the running step what has changed since it was last added to. */
  #settle(): void {
    const call: Call | undefined = this.#call;
    if (!call || call.site < 0) return;
    if (this.#changed.size > 0) this.#holdChanged(call);
    this.#recordVariables();
    this.#addChanges();
  }

  /** A container that is assigned is a new one, unless it has only been swapped or moved here. */
  #holdChanged({ site, variables }: Call): void {
    const { kind, assigns } = this.#legend.sites[site];
    const assigned = variables.filter(({ name }) => kind !== 'function' && assigns.includes(name));
    const updates = [...this.#changed].flatMap((place) => {
      const [old, written] = [place.held, parsed(place.text)];
      // A struct counts as assigned when one of its fields is.
      const isAssigned = tagOf(written) !== 'struct' && assigned.some((one) => one.place === place);
      return old && isSame(old.written, written) ? [] : { place, old, written, isAssigned };
    });
    this.#changed.clear();
    const sources = updates.map(({ written, isAssigned }) =>
      updates.find(({ old }) => isAssigned && old?.parts && isSame(old.written, written)),
    );
    for (const [index, update] of updates.entries()) {
      const { place, old, written, isAssigned } = update;
      const isNew = isAssigned || sources.includes(update);
      place.held = sources[index]?.old ?? this.#contents.hold(written, isNew ? undefined : old);
    }
  }

  #addChanges(): void {
    const changes = this.#contents.takeChanges();
    if (changes.length === 0) return;
    const step = this.#step();
    step.changes = step.changes?.concat(changes) ?? changes;
  }

  #recordVariables(): void {
    const { variables, recorded } = this.#call;
    const now = new Map(variables.map(({ name, place }) => [name, shownValue(place)]));
    for (const name of new Set([...recorded.keys(), ...now.keys()])) {
      const value = now.get(name);
      if (value === recorded.get(name)) continue;
      const isKnown = value !== undefined && identityOf(value) === identityOf(recorded.get(name));
      if (value === undefined) recorded.delete(name);
      else recorded.set(name, value);
      if (isKnown) continue;
      const step = this.#step();
      step.set = [...(step.set ?? []), value === undefined ? [name] : [name, value]];
    }
  }
}

/** A variable is left out if its type cannot be shown. */
function shownValue({ held }: Place): Value | undefined {
  return !held || tagOf(held.written) === 'unknown' ? undefined : held.value;
}
