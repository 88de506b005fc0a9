// Tracing C++: a copy of the solution that calls a recorder, and the reader of that recorder's log.

import type { Recording } from '../../../trace/recording.ts';
import { instrument } from './instrument.ts';
import { readLog } from './log.ts';
import type { Legend } from './probes.ts';
import recorder from './recorder.h?raw';
import { Untraceable } from './tokens.ts';
import values from './values.h?raw';

/** Goes after the harness, and before the solution. */
export const RECORDER = (values + recorder).replaceAll('#pragma once', '');

export interface TracedCopy {
  /** The solution with calls of the recorder, and with every line where it was. */
  text: string;
  /** Gives nothing if the log is damaged, as it may be when code writes outside its own memory. */
  read(log: string): Recording | undefined;
}

/** Use the first that compiles. The second records no values, so it asks nothing of their types. */
export function* tracedCopies(source: string): Generator<TracedCopy> {
  try {
    for (const withValues of [true, false]) {
      const { text, legend } = instrument(source, withValues);
      yield { text, read: (log) => readIfWhole(log, legend) };
    }
  } catch (error) {
    if (!(error instanceof Untraceable)) throw error;
  }
}

function readIfWhole(log: string, legend: Legend): Recording | undefined {
  try {
    return readLog(log, legend);
  } catch {
    return undefined;
  }
}
