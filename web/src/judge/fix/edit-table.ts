import type { Parser } from '@lezer/common';
import type { Kind } from './syntax/tree.ts';

/** A slip that is particular to one language, as a rewrite of the whole text of a node. */
export interface Idiom {
  on: Kind;
  find: RegExp;
  /** As for String.replace. */
  put: string | ((...groups: string[]) => string);
  cost: number;
  /** Describes a change that is too long to quote. */
  description?: string;
}

/** All that the edits know of a language: how its tree is named, and how it writes things. */
export interface EditTable {
  parser: Parser;
  /** What each of the parser's node types is. Any other is of the kind `other`. */
  kinds: Partial<Record<Kind, string[]>>;
  /** Node types whose children count as their parent's, such as a list of arguments. */
  wrappers: string[];
  /** Whether blocks are marked by braces, and not by indentation. */
  hasBraces: boolean;

  and: string;
  or: string;
  equal: string;
  unequal: string;
  true: string;
  false: string;
  infinity: string;
  /** What a method calls its own object. */
  self: string;
  /** Methods and functions that put an entry in a queue, take one out, or put one in a set. */
  pushes: string[];
  pops: string[];
  setAdds: string[];
  /** Methods that ask whether a collection holds a value. */
  lookups: string[];
  /** Names of functions and methods, each with those that it is written in place of. */
  confusedNames: Record<string, string[]>;
  idioms: Idiom[];

  not(operand: string): string;
  length(list: string): string;
  min(a: string, b: string): string;
  max(a: string, b: string): string;
  floorDivide(a: string, b: string): string;
  conditional(condition: string, then: string, otherwise: string): string;
  contains(set: string, value: string): string;
  lacks(set: string, value: string): string;
  /** Ways to give `fallback` in place of a value that is zero or missing. */
  orElse(value: string, fallback: string): string[];
  /** Ways to test that a collection holds something. */
  hasItems(collection: string): string[];
  /** Ways to test that there is a value, even if it is 0. */
  isPresent(value: string): string[];
  /** A value that can stand for a cell in a set. */
  key(parts: string[]): string;
  /** An empty set, or one with these values. */
  newSet(values: string[]): string;
  declare(name: string, value: string): string;
  /** The statement that lets an inner function assign to an outer one's variable, if one is needed. */
  reachOut?(name: string): string;
  clear(collection: string): string;
  /** The lines of an `if` with one statement. A tab at the start of a line is one indent. */
  guard(condition: string, statement: string): string[];
  /** The lines before and after a body that runs `count` times, with `count` read only once. */
  repeat(count: string, freeName: (wanted: string) => string): [string[], string[]];
}
