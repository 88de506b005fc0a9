// What the runtime needs of a compiler: wasm.ts in a browser, and native.ts on the user's machine.

import type { CallFailure } from '../../run/results.ts';
import type { Fault } from './faults.ts';
import checks from './harness/checks.h?raw';
import driver from './harness/driver.h?raw';
import limits from './harness/limits.h?raw';
import reports from './harness/reports.h?raw';

export type Reply = (
  | { kind: 'ready' }
  /** A function that returns void has no `value`. */
  | { kind: 'answer'; value?: unknown }
  | Fault
  /** The program ended without a word. */
  | { kind: 'ended'; failure: CallFailure }
) & {
  /** What the recorder of a traced copy has sent. */
  log?: string;
};

export interface Program {
  /** Starts it with fresh globals. Whatever was started before is given up. */
  start(): Promise<Reply>;
  /** After any reply but an answer, it must be started again. */
  request(line: string, timeLimit: number): Promise<Reply>;
}

export interface Backend {
  readonly canCatch: boolean;
  /** Rewrites what this compiler would take differently from LeetCode's. */
  adapt?(text: string): string;
  /** Compiles text after the prelude and the harness. Gives the compiler's messages if it fails. */
  build(text: string, isOptimised?: boolean): Promise<Program | string>;
  /** A clock in milliseconds. */
  now(): number;
  takeOutput(): string;
}

/** The harness as one text. Each part uses those before it. */
export function harnessWith(host: string): string {
  return [reports, limits, checks, driver, host].join('\n').replaceAll('#pragma once', '');
}
