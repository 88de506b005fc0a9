import type { Parser } from '@lezer/common';
import type { SymptomName } from './symptoms.ts';
import type { Kind, Node } from './syntax/tree.ts';

/** A slip that is particular to one language, as a rewrite of the whole text of a node. */
export interface Idiom {
  on: Kind;
  /** With the `g` flag, each match is an edit of its own. */
  find: RegExp;
  /** As for String.replace. */
  put: string | ((...groups: string[]) => string);
  cost: number;
  /** Describes a change that is too long to quote. */
  description?: string;
  /** What the type or the first value must be of the first variable that the node mentions. */
  declaredAs?: RegExp;
  /** New names for the methods that are called on that variable, anywhere in the code. */
  methods?: Record<string, string>;
  mends?: SymptomName;
}

/** What the edits know of a language whose variables are declared with types. */
export interface Typing {
  /**
   * A type in a form that can be compared: `number`, `boolean`, `void`, a type with `[]` after it
   * if it can be indexed, or `name<type,type>`. Undefined if the compiler is left to infer it.
   */
  plain(type: string): string | undefined;
  /** The plain types that library functions and fields give. `0` and `1` stand for type arguments. */
  results: Record<string, string | number>;
  /** Whether a number may stand for a boolean, and a boolean for a number. */
  mixesBooleans: boolean;
  /** The statement that sets every cell of a table with no first values, if one can. */
  fill(table: string, type: string, value: string): string | undefined;
  /** Methods that only look at the next entry of a queue, each with those that may remove it. */
  peeks: Record<string, string[]>;
}

/** All that the edits know of a language: how its tree is named, and how it writes things. */
export interface EditTable {
  parser: Parser;
  /** What each of the parser's node types is. Any other is of the kind `other`. */
  kinds: Partial<Record<Kind, string[]>>;
  /** Node types whose children count as their parent's, such as a list of arguments. */
  wrappers: string[];
  /** Set if the parser makes no node for some punctuation. */
  omitsTokens?: boolean;
  /** A text of the same length to parse in place of code that the parser would misread. */
  readable?(code: string): string;
  /** Gives a node, whose parts are done, the shape that its kind has in other languages. */
  reshape?(node: Node): Node;
  /** The entries of this table that follow the habits of one solution. */
  styleOf?(code: string): Partial<EditTable>;
  typing?: Typing;
  /** For a compiled language: how many edits are compiled first, and at most, in one go. */
  batch?: { first: number; most: number };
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
  /** Methods that push at the back of a deque, each with the one that pushes at the front. */
  frontPushes: Record<string, string>;
  /** Makes a queue a deque, if the two are declared differently. */
  toDeque?: Idiom;
  /** Names of functions and methods, each with those that it is written in place of. */
  confusedNames: Record<string, string[]>;
  idioms: Idiom[];

  not(operand: string): string;
  length(list: string): string;
  /** The number of entries in a queue, if it is not written as the length of a list. */
  size?(queue: string): string;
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
  /** An empty set, or one with these values. A typed language changes a type by an idiom instead. */
  newSet?(values: string[]): string;
  declare(name: string, value: string): string;
  /** The statement that lets an inner function assign to an outer one's variable, if one is needed. */
  reachOut?(name: string): string;
  /** Ways to empty a variable. `type` is as the code writes it, in a typed language. */
  resets(variable: string, type: string): string[];
  increment(name: string, sign: '+' | '-'): string;
  /** A statement that ends the call with an error. */
  fail: string;
  /** The declaration of a table of marks, changed so that each cell has `size` of them. */
  deepened(declaration: string, size: string): string;
  /** The lines of an `if` with one statement. A tab at the start of a line is one indent. */
  guard(condition: string, statement: string): string[];
  /** The lines that run a statement if any cell of the grid has this value. */
  guardAnyCell(grid: string, value: string, statement: string): string[];
  /** The lines of an `if` and an `else`, each with one whole statement. */
  branch(condition: string, then: string, otherwise: string): string[];
  /** The lines before and after a body that runs `count` times, with `count` read only once. */
  repeat(count: string, freeName: (wanted: string) => string): [string[], string[]];
}
