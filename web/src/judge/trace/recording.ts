// What one traced call did, as plain data that is the same for every language.

import type { Input } from '../../problems/input.ts';
import type { CallEnd } from '../run/results.ts';

/** A recording stops after this many values, which keeps it within a few megabytes. */
export const VALUE_LIMIT = 300_000;
/** A container with more items than this is shown by its type alone. */
export const CONTAINER_LIMIT = 20_000;
/** The text of a variable, an item or a field that has never been given a value. */
export const UNSET = '?';

export interface TraceRequest extends Input {
  maxSteps: number;
  /** Inputs to run first, unrecorded and after the code's own tests, to show what outlives a call. */
  earlier?: Input[];
}

export type Value =
  | number
  | string
  /** A tuple, which never changes. */
  | Value[]
  /** Something that can change, by its index in `Recording.containers`. */
  | { ref: number }
  /** Anything else, as its language writes it: `None`, `true`, `Infinity`. */
  | { text: string };

export type ContainerKind = 'list' | 'set' | 'map' | 'object';

/** A container starts empty, so its first change gives the contents that it was first seen with. */
export type Change =
  /** In a list, `removed` items from index `at` are replaced with `added`. */
  | { ref: number; at: number; removed: number; added: Value[] }
  /** In any other container, a key is set, or is deleted if there is no `value`. */
  | { ref: number; key: Value; value?: Value };

/** A place in the source: something that is run as a step, or one part of a condition. */
export interface Site {
  kind:
    | 'function'
    | 'statement'
    | 'branch'
    /** The test of a loop. */
    | 'loop'
    /** A loop over a collection, as it takes its next item. */
    | 'iteration'
    | 'return'
    | 'break'
    | 'continue'
    | 'condition'
    /** A global or a member with its first value. It is never run as a step. */
    | 'declaration';
  line: number;
  endLine: number;
  /** The function's name, the condition, the collection, the value returned, or the statement. */
  text: string;
  /** The variables that it uses, in order. A field of `self` or `this` counts: `self.seen`. */
  names: string[];
  assigns: string[];
  /** The site of the nearest loop around it, in the same function. */
  loop?: number;
  /** The variables that it searches, sorts or copies from end to end, if they hold lists. */
  scans?: string[];
  /** The container whose next item it reads into variables without removing it, as `q.front()` does. */
  peeks?: string;
  /** The parameters of a function that get a copy of what is passed. */
  copies?: string[];
  /** Set on a function with a wrapper such as a cache, which may answer a call in its place. */
  isWrapped?: boolean;
}

/** One run of a site, with all that it changed. */
export interface TracedStep {
  site: number;
  /** Which call of a function this is in. */
  frame: number;
  /** How many calls are open: 1 in the solution's own function. */
  depth: number;
  /** Set if this goes on with a statement after a function that it called has returned. */
  resumed?: boolean;
  /** Variables with new values. One without a value has gone out of scope. */
  set?: [name: string, value?: Value][];
  changes?: Change[];
  /** Each part of a condition that was worked out, in order. A value such as 3 is no boolean. */
  tests?: [site: number, outcome: boolean, isBoolean: boolean][];
  /** The outcome of the whole condition of a branch or loop. */
  outcome?: boolean;
  returned?: Value;
  /** The item that was read at a site that `peeks`, and its index. */
  peeked?: { item: Value; at: number };
}

export interface Recording {
  sites: Site[];
  containers: ContainerKind[];
  /** The lists of which only the first items were recorded. */
  cropped?: number[];
  steps: TracedStep[];
  /** How the call ended. It is missing if the recording was cut short. */
  end?: CallEnd;
  /** The limit that cut it short, or `unset` if it ends where memory without a value is read. */
  cutShort?: 'steps' | 'memory' | 'time' | 'unset';
}

/** Completes a recording with the end of its call, which counts for nothing if a limit caused it. */
export function withEnd(recording: Recording, end: CallEnd): Recording {
  if (recording.cutShort) return recording;
  return end.kind === 'slow' ? { ...recording, cutShort: 'time' } : { ...recording, end };
}
