import { type Recording, type TracedStep, VALUE_LIMIT } from '../../trace/recording.ts';
import { Containers } from './containers.ts';
import type { InstrumentedSite } from './instrument.ts';

type Getters = (() => unknown)[];

/** What an instrumented function tells the recorder while it runs. */
interface Probes {
  /** A statement is about to run. */
  step(site: number, getters: Getters): void;
  /** A turn of a loop has begun, and its variables have their values already. */
  bound(site: number, getters: Getters): void;
  test<T>(site: number, value: T): T;
  outcome<T>(value: T): T;
  returned<T>(value: T): T;
  leave(): void;
}

/** One open call of one of the solution's functions. */
interface Call {
  frame: number;
  depth: number;
  site: number;
  getters: Getters;
  variables: Map<string, unknown>;
}

/** A recording is cut short before its calls can overflow the stack. */
const DEPTH_LIMIT = 500;
const ABSENT = Symbol();

const SILENT: Probes = {
  step() {},
  bound() {},
  test: (_, value) => value,
  outcome: (value) => value,
  returned: (value) => value,
  leave() {},
};

/** Records what instrumented code does. That code calls `enter` or `run` as each function starts. */
export class Recorder {
  isOn = false;
  readonly #sites: InstrumentedSite[];
  readonly #maxSteps: number;
  readonly #containers = new Containers();
  readonly #steps: TracedStep[] = [];
  readonly #stack: Call[] = [];
  #frames = 0;
  #cutShort: Recording['cutShort'];

  constructor(sites: InstrumentedSite[], maxSteps: number) {
    this.#sites = sites;
    this.#maxSteps = maxSteps;
  }

  enter(site: number, getters: Getters): Probes {
    if (!this.isOn) return SILENT;
    const caller = this.#stack.at(-1);
    if (caller) this.#flush(caller);
    const call = { frame: this.#frames++, depth: 0, site, getters, variables: new Map() };
    this.#activate(call);
    this.#begin(call, site, getters);
    this.#flush(call);
    return this.#probesFor(call);
  }

  /** Runs the body of an arrow function that is one expression. */
  run(site: number, getters: Getters, body: (probes: Probes) => unknown): unknown {
    const probes = this.enter(site, getters);
    try {
      return body(probes);
    } finally {
      probes.leave();
    }
  }

  finish(): Recording {
    this.isOn = false;
    const sites = this.#sites.map(({ scope, mayChange, ...site }) => site);
    const containers = this.#containers.kinds;
    return { sites, containers, steps: this.#steps, cutShort: this.#cutShort };
  }

  #probesFor(call: Call): Probes {
    const next = (site: number, getters: Getters, skipped: string[]) => {
      this.#activate(call);
      this.#flush(call, site, getters, skipped);
      this.#begin(call, site, getters);
    };
    const note = <T>(value: T, write: (step: TracedStep) => void) => {
      this.#activate(call);
      write(this.#stepOf(call));
      return value;
    };
    return {
      step: (site, getters) => next(site, getters, []),
      bound: (site, getters) => {
        next(site, getters, this.#sites[site].assigns);
        this.#flush(call);
      },
      test: (site, value) =>
        note(value, (step) => {
          step.tests = [...(step.tests ?? []), [site, Boolean(value), typeof value === 'boolean']];
        }),
      outcome: (value) => note(value, (step) => Object.assign(step, { outcome: Boolean(value) })),
      returned: (value) =>
        note(value, (step) => Object.assign(step, { returned: this.#containers.encode(value) })),
      leave: () => {
        if (this.#cutShort || this.#stack[call.depth - 1] !== call) return;
        this.#flush(call);
        this.#stack.length = call.depth - 1;
      },
    };
  }

  /** Puts a call on top of the stack. A generator leaves it and comes back without a word. */
  #activate(call: Call): void {
    // Each later step throws again, so catching this is of no use to the solution.
    if (this.#cutShort) throw new Error('The recording was cut short.');
    if (this.#stack[call.depth - 1] === call) this.#stack.length = call.depth;
    else call.depth = this.#stack.push(call);
  }

  #begin(call: Call, site: number, getters: Getters): void {
    if (this.#steps.length >= this.#maxSteps) this.#cutShort = 'steps';
    if (this.#containers.cost > VALUE_LIMIT || call.depth > DEPTH_LIMIT) this.#cutShort = 'memory';
    this.#activate(call);
    Object.assign(call, { site, getters });
    const step: TracedStep = { site, frame: call.frame, depth: call.depth };
    const gone = [...call.variables.keys()].filter(
      (name) => !this.#sites[site].scope.includes(name),
    );
    for (const name of gone) call.variables.delete(name);
    if (gone.length > 0) step.set = gone.map((name) => [name]);
    this.#steps.push(step);
  }

  /** The step that is running in a call. It is a new one if other steps have come between. */
  #stepOf({ site, frame, depth }: Call): TracedStep {
    if (this.#steps.at(-1)?.frame !== frame)
      this.#steps.push({ site, frame, depth, resumed: true });
    return this.#steps[this.#steps.length - 1];
  }

  /** Adds what has changed to the call's step. Variables are read as they are in scope at `site`. */
  #flush(call: Call, site = call.site, getters = call.getters, skipped: string[] = []): void {
    const { variables } = call;
    for (const [name, levels] of this.#sites[call.site].mayChange) {
      this.#containers.lookInto(variables.get(name), levels);
    }
    const { scope } = this.#sites[site];
    for (let index = 0; index < scope.length; index++) {
      const name = scope[index];
      const value = read(getters[index]);
      const isSame = Object.is(variables.get(name), value) && variables.has(name);
      if (isSame || value === ABSENT || skipped.includes(name)) continue;
      variables.set(name, value);
      const step = this.#stepOf(call);
      step.set ??= [];
      step.set.push([name, this.#containers.encode(value)]);
    }
    const changes = this.#containers.takeChanges();
    if (changes.length === 0) return;
    const step = this.#stepOf(call);
    step.changes = step.changes?.concat(changes) ?? changes;
  }
}

/** A variable's value, or ABSENT if it is a function or does not exist yet. */
function read(getter: () => unknown): unknown {
  try {
    const value = getter();
    return typeof value === 'function' || value === globalThis ? ABSENT : value;
  } catch {
    return ABSENT;
  }
}
