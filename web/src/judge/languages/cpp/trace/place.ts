// Where in a solution the instrumenter is.

import type { Site } from '../../../trace/recording.ts';
import { type Effects, effectsOf } from './effects.ts';
import type { Functions } from './functions.ts';
import type { Probes } from './probes.ts';
import type { Scope } from './scope.ts';
import { type Token, textOf } from './tokens.ts';

export interface FunctionParts {
  name: string;
  line: number;
  parameters: Token[];
  /** The rest of its head, where the type that it returns is. */
  head: Token[];
  body: Token[];
}

/** The whole solution. An expression may hold a function, and a function a class. */
export interface Program {
  probes: Probes;
  functions: Functions;
  /** The code between the braces of a function that is recorded. */
  recorded(parts: FunctionParts, scope: Scope): string;
  /** The code of a statement, if it defines a class. */
  localClass(tokens: Token[], scope: Scope): string | undefined;
}

export interface Place {
  program: Program;
  scope: Scope;
  /** The site of the nearest loop around it. */
  loop?: number;
  /** Set in a function whose result cannot be passed through the recorder. */
  returnsAddress?: boolean;
}

export function effectsAt({ scope, program }: Place, tokens: Token[]): Effects {
  return effectsOf(tokens, scope, program.functions.names);
}

/** Adds the site of some tokens. It is on the line of `first`. */
export function addSite(
  place: Place,
  kind: Site['kind'],
  first: Token,
  tokens: Token[],
  { text = textOf(tokens), ...known }: Partial<Effects> & { text?: string } = {},
): number {
  const effects = { ...effectsAt(place, tokens), ...known };
  const { loop, program } = place;
  return program.probes.addSite({ kind, line: first.line, text, tokens, effects, loop });
}
