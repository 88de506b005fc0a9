import type { ProblemFacts } from '../../../problems/trial-set.ts';
import type { EditTable } from '../edit-table.ts';
import {
  ancestorsOf,
  bodyOf,
  contains,
  enclosing,
  type Kind,
  type Node,
  nodesIn,
  parse,
} from './tree.ts';

/** One `target = value`. The target may be a list that is unpacked into. */
export interface Binding {
  target: Node;
  value: Node;
}

/** A solution's text and tree, and what its names stand for. */
export class Source {
  readonly code: string;
  readonly table: EditTable;
  readonly problem: ProblemFacts;
  /** Every node that an edit may touch. Tests below the solution are left out. */
  readonly nodes: Node[];
  /** The function that is given the grid. */
  readonly entry: Node | undefined;
  readonly bindings: Binding[];
  /** The names that are given a value at that place: targets, parameters and loop variables. */
  readonly definitions: Node[];

  /** `entryLine` is where the function that is given the grid is defined. */
  constructor(code: string, table: EditTable, problem: ProblemFacts, entryLine: number) {
    this.code = code;
    this.table = { ...table, ...table.styleOf?.(code) };
    this.problem = problem;
    // Pasted code is often indented with spaces that do not break.
    const root = parse(code.replaceAll('\u00a0', ' '), this.table);
    const functions = nodesIn(root).filter(({ kind }) => kind === 'function');
    this.entry = functions.find(({ from }) => this.lineAt(from) >= entryLine);
    const isTest = (statement: Node) =>
      statement.from > (this.entry?.to ?? code.length) &&
      ['expression', 'if', 'loop'].includes(statement.kind) &&
      !functions.some((one) => contains(statement, one));
    const main = functions.find((one) => one.parts[0]?.text === 'main' && one !== this.entry);
    this.nodes = root.parts
      .filter((statement) => !isTest(statement))
      .flatMap(nodesIn)
      .filter((node) => !main || !contains(main, node));
    this.bindings = this.all('assignment', 'declaration').flatMap(bindingsIn);
    this.definitions = this.all('name').filter((name) =>
      table.typing ? name.type !== undefined : isDefinition(name),
    );
  }

  all(...kinds: Kind[]): Node[] {
    return this.nodes.filter(({ kind }) => kinds.includes(kind));
  }

  lineAt(offset: number): number {
    return this.code.slice(0, offset).split('\n').length;
  }

  /** The name of the grid in the entry function. */
  get grid(): string | undefined {
    return this.#arguments[0];
  }

  /** The name of the second argument, if the problem has one and it is of this type. */
  extra(type: 'number' | 'cell'): string | undefined {
    return this.problem.problem.signature.extra?.type === type ? this.#arguments[1] : undefined;
  }

  get #arguments(): string[] {
    const parameters = this.entry?.parts.find(({ kind }) => kind === 'parameters')?.parts ?? [];
    return parameters.map(({ text }) => text).filter((text) => text !== this.table.self);
  }

  /** How the code would write the value of a cell: as a number, or as a character. */
  cellValue(value: number): string {
    const { symbols } = this.problem.problem.signature.grid;
    const quote = !this.table.typing && /"."/.test(this.code) ? '"' : "'";
    return symbols ? `${quote}${symbols[value]}${quote}` : String(value);
  }

  /** Every value that a cell can have, as the code would write it. */
  get cellValues(): string[] {
    return this.problem.problem.cellNames.map((_, value) => this.cellValue(value));
  }

  /** The statements of the entry function, after its docstring. */
  get entryBody(): Node[] {
    const body = this.entry ? bodyOf(this.entry) : [];
    return body.filter(({ kind, parts }) => kind !== 'expression' || parts[0]?.kind !== 'string');
  }

  /** The variables that have a value by the time this node runs. */
  namesAt(place: Node): string[] {
    const visible = this.definitions.filter((name) => this.#isVisible(name, place));
    return [...new Set(visible.map(({ text }) => text))];
  }

  /** Where the variable of this name that is seen from that place was last declared or set. */
  definitionOf(text: string, place: Node): Node | undefined {
    const visible = this.definitions.filter(
      (name) => name.text === text && (name === place || this.#isVisible(name, place)),
    );
    return visible.findLast((name) => name.from <= place.from) ?? visible[0];
  }

  /** What a definition sets its variable to. */
  valueOf(definition: Node | undefined): Node | undefined {
    return this.bindings.find(({ target }) => target === definition)?.value;
  }

  /** Whether every variable in this piece of code has a value at that place. */
  canUse(text: string, place: Node): boolean {
    const visible = this.namesAt(place);
    return (text.match(/(?<![.\w]|->)[a-z_]\w*/gi) ?? []).every(
      (word) => visible.includes(word) || !this.definitions.some((name) => name.text === word),
    );
  }

  /** The variable that holds this value at that place, or else the value itself. */
  nameFor(value: string, place: Node): string {
    const binding = this.bindings.find(
      (one) => squeezed(one.value.text) === squeezed(value) && one.target.kind === 'name',
    );
    return binding && this.canUse(binding.target.text, place) ? binding.target.text : value;
  }

  /** Whether the code ever indexes this name, calls a method on it or gives it a list. */
  isCollection(name: string): boolean {
    return (
      this.all('index', 'member').some(({ parts }) => parts[0]?.text === name) ||
      this.bindings.some(({ target, value }) => target.text === name && value.kind === 'list')
    );
  }

  /** A name that the code does not use yet. */
  freeName(wanted: string): string {
    return this.all('name').some(({ text }) => text === wanted)
      ? this.freeName(`${wanted}2`)
      : wanted;
  }

  /** Python's variables outlive their loop, but code that relies on it is rarely what was meant. */
  scopeOf(name: Node): Node | undefined {
    const { typing } = this.table;
    const isComprehension = !typing && name.follows !== '' && name.parent?.kind === 'other';
    if (isComprehension) return name.parent;
    return ancestorsOf(name).find(
      ({ kind }) => kind === 'loop' || kind === 'function' || (typing && kind === 'block'),
    );
  }

  #isVisible(name: Node, place: Node): boolean {
    const scope = this.scopeOf(name);
    if (scope && !contains(scope, place)) return false;
    if (name.to <= place.from) return true;
    if (this.table.typing) return scope?.parent?.kind === 'class';
    return scope?.kind === 'other' || enclosing(name, 'function') !== enclosing(place, 'function');
  }
}

export function squeezed(text: string): string {
  return text.replace(/\s/g, '');
}

function bindingsIn({ kind, op, parts }: Node): Binding[] {
  if (kind === 'declaration') {
    return parts.flatMap((value, index) =>
      value.follows === '=' && index > 0 ? [{ target: parts[index - 1], value }] : [],
    );
  }
  const split = parts.findLastIndex(({ follows }) => follows === '=');
  if (op !== '=' || split < 1) return [];
  const values = parts.slice(split);
  return parts.slice(0, split).map((target, index) => ({
    target,
    value: values[values.length === split ? index : 0],
  }));
}

function isDefinition(node: Node): boolean {
  const { parent } = node;
  if (!parent) return false;
  const isBefore = (...words: string[]) =>
    parent.tokens.some(({ text, from }) => words.includes(text) && from >= node.to);
  switch (parent.kind) {
    case 'list':
    case 'field':
      return isDefinition(parent);
    case 'parameters':
    case 'declaration':
      return node.follows !== '=';
    case 'assignment':
      return isBefore('=');
    case 'header':
    case 'loop':
      return isBefore('in', 'of');
    default: {
      const keywords = parent.tokens.filter(({ text, to }) => to <= node.from && /^\w/.test(text));
      return keywords.at(-1)?.text === 'for';
    }
  }
}
