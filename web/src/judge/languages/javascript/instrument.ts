// Adds calls of the recorder to a solution's functions. No line moves.

import type {
  AnyNode,
  DoWhileStatement,
  ForInStatement,
  ForOfStatement,
  ForStatement,
  Function as FunctionNode,
  Statement,
  WhileStatement,
} from 'acorn';
import type { Site } from '../../trace/recording.ts';
import {
  assignedBy,
  assignedByPattern,
  declaredBy,
  mayChange,
  ownNodes,
  scannedBy,
  variablesIn,
} from './effects.ts';
import { childrenOf, isFunction, lineOf, nodesIn, type Script } from './syntax.ts';

/** The name under which the instrumented code finds the recorder. */
export const RECORDER = '$ringwalk';
/** The variable that holds each function's open call. */
const CALL = '$ringwalkCall';
const COMPARISON = /^([<>]=?|[=!]==?|in)$/;
const NO_STEP = /^(Block|Try|Empty)Statement$|^(Function|Class)Declaration$/;

export interface InstrumentedSite extends Site {
  /** The variables in scope, in the order of the getters that the recorder is given. */
  scope: string[];
  /** The variables whose contents it may change, each with how many levels down. */
  mayChange: Map<string, number>;
}

interface Place {
  scope: string[];
  loop?: number;
  /** False at the top level, and in functions that are not recorded. */
  isRecorded: boolean;
}

export function instrument(script: Script): { text: string; sites: InstrumentedSite[] } {
  const instrumenter = new Instrumenter(script);
  return { text: instrumenter.run(), sites: instrumenter.sites };
}

class Instrumenter {
  readonly sites: InstrumentedSite[] = [];
  readonly #script: Script;
  /** These run in the middle of other work, as a comparator does while a heap is half sorted. */
  readonly #unrecorded = new Set<AnyNode>();
  readonly #functionNames = new Map<AnyNode, string>();

  constructor(script: Script) {
    this.#script = script;
    for (const node of nodesIn(script.program)) {
      const isSort =
        node.type === 'CallExpression' && /[sS]ort(ed)?$/.test(this.#text(node.callee));
      if (isSort || node.type === 'NewExpression') {
        for (const inner of node.arguments.flatMap(nodesIn)) this.#unrecorded.add(inner);
      }
      if (node.type === 'MethodDefinition' && node.kind === 'constructor') {
        this.#unrecorded.add(node.value);
      }
      const [name, value] = childrenOf(node);
      if (value && /^(VariableDeclarator|MethodDefinition|Property|Assign.*)$/.test(node.type)) {
        this.#functionNames.set(value, this.#text(name));
      }
    }
  }

  run(): string {
    const { program, text } = this.#script;
    // Every name that is ever assigned is included, because it may be an undeclared global.
    const scope = nodesIn(program).flatMap((node) => assignedBy(node));
    const declared = new Set(nodesIn(program).flatMap(declaredBy));
    const globals = [
      ...program.body.flatMap(declaredBy),
      ...scope.filter((name) => !declared.has(name) && !name.includes('.')),
    ];
    const body = this.#emit(program, { scope: globals, isRecorded: false });
    return text.slice(0, program.start) + body + text.slice(program.end);
  }

  #text(node: AnyNode): string {
    return this.#script.text.slice(node.start, node.end).replace(/\s+/g, ' ');
  }

  #addSite(kind: Site['kind'], at: AnyNode, text: string, place: Place, nodes: AnyNode[]): number {
    const site = {
      kind,
      line: lineOf(at),
      endLine: Math.max(lineOf(at), ...nodes.map((node) => node.loc?.end.line ?? 0)),
      text,
      names: [...new Set(nodes.flatMap(variablesIn))],
      assigns: nodes.flatMap(assignedBy),
      scans: nodes.flatMap(scannedBy),
      mayChange: mayChange(nodes),
      loop: place.loop,
      scope: [...new Set(place.scope)],
    };
    return this.sites.push(site) - 1;
  }

  /** The arguments that tell the recorder of a site and let it read the variables there. */
  #probeArguments(site: number): string {
    return `${site},[${this.sites[site].scope.map((name) => `()=>${name}`)}]`;
  }

  #probe(method: 'step' | 'bound', site: number): string {
    return `${CALL}.${method}(${this.#probeArguments(site)})`;
  }

  /** A node's own text, with each of its children replaced. */
  #stitch(node: AnyNode, emit: (child: AnyNode) => string): string {
    const { text } = this.#script;
    let result = '';
    let done = node.start;
    for (const child of childrenOf(node)) {
      // The key and the value of a shorthand property are the same text.
      if (child.start < done) continue;
      result += text.slice(done, child.start) + emit(child);
      done = child.end;
    }
    return result + text.slice(done, node.end);
  }

  #emit(node: AnyNode, place: Place): string {
    if (isFunction(node)) return this.#function(node, place);
    const inner = node.type === 'ClassBody' ? { ...place, isRecorded: false } : place;
    if (!inner.isRecorded) return this.#stitch(node, (child) => this.#emit(child, inner));
    if (node.type === 'BlockStatement' || node.type === 'SwitchCase') {
      return this.#block(node, place);
    }
    if (isJunction(node) || isComparison(node)) return this.#condition(node, place);
    return this.#stitch(node, (child) =>
      node.type === 'ConditionalExpression' && child === node.test
        ? this.#condition(child, place)
        : this.#emit(child, place),
    );
  }

  #function(node: AnyNode & FunctionNode, outer: Place): string {
    const { body } = node;
    const isTrivial = node.expression && !nodesIn(body).some(isWorthRecording);
    const isRecorded = !(this.#unrecorded.has(node) || node.async || isTrivial);
    const used = new Set(
      nodesIn(body)
        .flatMap(variablesIn)
        .map((name) => name.split('.')[0]),
    );
    const parameters = node.params.flatMap(assignedByPattern);
    const hoisted = ownNodes(body).flatMap((inner) =>
      inner.type === 'VariableDeclaration' && inner.kind === 'var' ? declaredBy(inner) : [],
    );
    const inherited = [...outer.scope, 'this'].filter((name) => used.has(name));
    const place = { scope: [...parameters, ...hoisted, ...inherited], isRecorded };
    const withBody = (text: string) =>
      this.#stitch(node, (child) =>
        child === body ? text : this.#script.text.slice(child.start, child.end),
      );
    if (!isRecorded) return withBody(this.#emit(body, place));

    const name = node.id?.name ?? this.#functionNames.get(node) ?? '';
    const site = this.#addSite('function', node, name, place, []);
    this.sites[site].assigns = parameters;
    const enter = this.#probeArguments(site);
    if (body.type !== 'BlockStatement') {
      const result = this.#addSite('return', body, this.#text(body), place, [body]);
      const value = `${CALL}.returned((${this.#emit(body, place)}))`;
      return withBody(
        `${RECORDER}.run(${enter},${CALL}=>(${this.#probe('step', result)},${value}))`,
      );
    }
    const isStrict = body.body.some((one) => 'directive' in one && one.directive === 'use strict');
    const opening = `${isStrict ? "'use strict';" : ''}const ${CALL}=${RECORDER}.enter(${enter});`;
    return withBody(`{${opening}try${this.#block(body, place)}finally{${CALL}.leave()}}`);
  }

  #block(node: AnyNode, outer: Place): string {
    let place = outer;
    const statements = childrenOf(node).filter((child) =>
      /(Statement|Declaration)$/.test(child.type),
    );
    const all = { ...outer, scope: [...outer.scope, ...statements.flatMap(declaredBy)] };
    return this.#stitch(node, (child) => {
      if (!statements.includes(child)) return this.#emit(child, place);
      // A function may use variables that are declared below it.
      const definesFunction = child.type === 'FunctionDeclaration' || isFunctionVariable(child);
      const text = definesFunction
        ? this.#emit(child, all)
        : this.#statement(child as Statement, place);
      place = { ...place, scope: [...place.scope, ...declaredBy(child)] };
      return text;
    });
  }

  /** `label` is the text of the labels before the statement, which must stay right before it. */
  #statement(node: Statement, place: Place, label = ''): string {
    const step = (kind: Site['kind'], shown: AnyNode | null | undefined) => {
      const site = this.#addSite(
        kind,
        node,
        shown ? this.#text(shown) : '',
        place,
        shown ? [shown] : [],
      );
      return `;${this.#probe('step', site)};${label}`;
    };
    if (NO_STEP.test(node.type) || 'directive' in node) return label + this.#emit(node, place);
    switch (node.type) {
      case 'LabeledStatement': {
        const own = this.#script.text.slice(node.start, node.body.start);
        return this.#statement(node.body, place, label + own);
      }
      case 'IfStatement':
        return (
          step('branch', node.test) +
          this.#stitch(node, (child) =>
            child === node.test
              ? `${CALL}.outcome(${this.#condition(child, place)})`
              : `{${this.#statement(child as Statement, place)}}`,
          )
        );
      case 'WhileStatement':
      case 'DoWhileStatement':
        return label + this.#loop(node, place);
      case 'ForStatement':
        return (node.init ? step('statement', node.init) : label) + this.#loop(node, place);
      case 'ForOfStatement':
      case 'ForInStatement':
        return step('statement', node.right) + this.#iteration(node, place);
      case 'ReturnStatement':
        return (
          step('return', node.argument) +
          this.#stitch(node, (value) => ` ${CALL}.returned((${this.#emit(value, place)}))`)
        );
      case 'SwitchStatement':
        return step('statement', node.discriminant) + this.#emit(node, place);
      case 'BreakStatement':
      case 'ContinueStatement':
        return (
          step(node.type === 'BreakStatement' ? 'break' : 'continue', node) +
          this.#emit(node, place)
        );
      default:
        return step('statement', node) + this.#emit(node, place);
    }
  }

  #loop(node: WhileStatement | DoWhileStatement | ForStatement, outer: Place): string {
    const { test, body } = node;
    const header = node.type === 'ForStatement' ? [node.init, node.update] : [];
    const place = {
      ...outer,
      scope: [...outer.scope, ...(header[0] ? declaredBy(header[0]) : [])],
    };
    const parts = [test, header[1]].filter((part) => part != null);
    const site = this.#addSite('loop', test ?? node, test ? this.#text(test) : '', place, parts);
    // The header of a for loop has changed its variables by the time that the test is reached.
    const probe = this.#probe(node.type === 'ForStatement' ? 'bound' : 'step', site);
    return this.#stitch(node, (child) => {
      if (child === test) return `(${probe},${CALL}.outcome(${this.#condition(child, place)}))`;
      if (child !== body) return this.#emit(child, place);
      return `{${test ? '' : probe};${this.#statement(body, { ...place, loop: site })}}`;
    });
  }

  #iteration(node: ForInStatement | ForOfStatement, outer: Place): string {
    const { left, right, body } = node;
    const bound = left.type === 'VariableDeclaration' ? declaredBy(left) : assignedByPattern(left);
    const place = { ...outer, scope: [...outer.scope, ...bound] };
    const site = this.#addSite('iteration', node, this.#text(right), place, [left, right]);
    Object.assign(this.sites[site], { assigns: bound, scans: [], mayChange: new Map() });
    return this.#stitch(node, (child) =>
      child === body
        ? `{${this.#probe('bound', site)};${this.#statement(body, { ...place, loop: site })}}`
        : this.#emit(child, outer),
    );
  }

  /** Makes each part of a condition report its outcome. */
  #condition(node: AnyNode, place: Place): string {
    if (isCompound(node)) return this.#stitch(node, (child) => this.#condition(child, place));
    const site = this.#addSite('condition', node, this.#text(node), place, [node]);
    const text = isComparison(node)
      ? this.#stitch(node, (child) => this.#emit(child, place))
      : this.#emit(node, place);
    return ` ${CALL}.test(${site},(${text}))`;
  }
}

function isJunction(node: AnyNode): boolean {
  return node.type === 'LogicalExpression' && node.operator !== '??';
}

function isComparison(node: AnyNode): boolean {
  return node.type === 'BinaryExpression' && COMPARISON.test(node.operator);
}

function isCompound(node: AnyNode): boolean {
  const isNegation = node.type === 'UnaryExpression' && node.operator === '!';
  return isNegation ? isCompound(node.argument) : isJunction(node);
}

function isWorthRecording(node: AnyNode): boolean {
  return /^(Call|Assignment|Update|Logical)Expression$/.test(node.type) || isComparison(node);
}

function isFunctionVariable(node: AnyNode): boolean {
  return (
    node.type === 'VariableDeclaration' &&
    node.declarations.every(({ init }) => init && isFunction(init))
  );
}
