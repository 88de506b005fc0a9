// The code that calls recorder.h, and the sites and variables that its numbers stand for.

import type { Site } from '../../../trace/recording.ts';
import type { Declaration, Declarator } from './declarations.ts';
import type { Effects } from './effects.ts';
import type { Scope, Variable } from './scope.ts';
import { flattened, type Token } from './tokens.ts';

const RECORDER = 'ringwalk_trace::';
/** As many as `Array` in values.h has sizes for. */
const MOST_DIMENSIONS = 4;

export interface InstrumentedSite extends Site {
  /** The method by which it looks at an end of the container that `peeks` names. */
  peekMethod?: string;
}

/** What is needed to read the log of an instrumented solution. */
export interface Legend {
  sites: InstrumentedSite[];
  variables: Variable[];
  /** The names of the fields of each struct. */
  shapes: string[][];
}

export interface SiteRequest {
  kind: Site['kind'];
  line: number;
  text: string;
  tokens: Token[];
  effects: Effects;
  loop?: number;
}

export class Probes implements Legend {
  readonly sites: InstrumentedSite[] = [];
  readonly variables: Variable[] = [];
  readonly shapes: string[][] = [];
  /** Without values, only lines and conditions are recorded, which asks nothing of any type. */
  readonly #withValues: boolean;
  readonly #masks: bigint[] = [];
  #names = 0;

  constructor(withValues: boolean) {
    this.#withValues = withValues;
  }

  addSite({ kind, line, text, tokens, effects, loop }: SiteRequest): number {
    const namesOf = (variables: Variable[]) => [...new Set(variables.map(({ name }) => name))];
    const { used, assigned, changed, scanned, peek } = effects;
    const isPeek = peek && kind === 'statement' && assigned.length > 0;
    this.#masks.push(maskOf(changed));
    const isCopy = (one: Variable) => !one.isReference && !one.isPointer && one.rank === 0;
    const site = {
      kind,
      line,
      endLine: Math.max(line, flattened(tokens).at(-1)?.line ?? 0),
      text,
      names: namesOf(used),
      assigns: namesOf(assigned),
      scans: namesOf(scanned),
      loop,
      ...(kind === 'function' && { copies: namesOf(assigned.filter(isCopy)) }),
      ...(isPeek && { peeks: peek.variable.name, peekMethod: peek.method }),
    };
    return this.sites.push(site) - 1;
  }

  /** Adds the variables of one declarator to a scope. */
  addVariables(
    scope: Scope,
    { specifiers, type }: Declaration,
    { name: token, names, rank, isReference, isPointer }: Declarator,
    kind: Variable['kind'],
    targets: Variable[] = [],
  ): Variable[] {
    const has = (specifier: string) => specifiers.includes(specifier);
    const isNumber =
      rank === 0 &&
      !isReference &&
      !isPointer &&
      /^[\w ]+$/.test(type) &&
      !/^[A-Z]|string/.test(type);
    const isConstant = isNumber && (has('const') || has('constexpr'));
    const isMap = /map\b/.test(type);
    return names.map((word) => {
      const id = this.variables.length;
      // After `#define x first`, the user still knows the variable as `x`.
      const { macro } = flattened([token]).find(({ text }) => text === word) ?? {};
      const name = macro?.size === 1 && /^\w+$/.test(macro.text) ? macro.text : word;
      const variable = { id, name, kind, rank, isReference, isPointer, isConstant, isMap, targets };
      this.variables.push(variable);
      scope.declare(word, variable);
      return variable;
    });
  }

  step(site: number): string {
    return ` ${RECORDER}note_step(${site},${this.#masks[site]}ULL)`;
  }

  test(site: number, code: string): string {
    return ` ${RECORDER}note_test(${site},(${code}))`;
  }

  outcome(code: string): string {
    return ` ${RECORDER}note_outcome(${code})`;
  }

  returned(code: string): string {
    return this.#withValues ? ` ${RECORDER}Returned(),(${code})` : code;
  }

  enter(site: number): string {
    return `${RECORDER}Call ${this.#newName()}(${site});`;
  }

  quiet(): string {
    return `${RECORDER}Quiet ${this.#newName()};`;
  }

  /** Shows a variable to the recorder. `isBorrowed` is set if it was declared outside the function. */
  watch(variable: Variable, isBorrowed = false): string {
    const { id, name, kind, rank, isReference, isConstant } = variable;
    if (!this.#withValues || rank > MOST_DIMENSIONS) return '';
    const watching = (place: string, mayShare: boolean) =>
      `${RECORDER}Variable ${this.#newName()}(${id},${mayShare},${RECORDER}${place});`;
    if (isBorrowed && isConstant) {
      const copy = this.#newName();
      return `auto ${copy}=${name};${watching(`place_of(${copy})`, false)}`;
    }
    if (rank === 0) return watching(`place_of(${name})`, isBorrowed || isReference);
    // The size of an array is lost in a parameter, and GCC loses that of a captured VLA.
    if (kind === 'parameter' || (isBorrowed && kind === 'local'))
      return watching(`place_behind(${name},sizeof ${name}[0])`, true);
    const sizes = Array.from({ length: rank + 1 }, (_, at) => `sizeof ${name}${'[0]'.repeat(at)}`);
    return watching(`place_of_array<${elementOf(variable)}>(${name},{${sizes}})`, isBorrowed);
  }

  /** For a local variable that is declared without a value. */
  markUnset(variable: Variable): string {
    const { name, rank } = variable;
    if (!this.#withValues) return '';
    return rank === 0
      ? `${RECORDER}mark_variable_unset(${name});`
      : `${RECORDER}mark_array_unset<${elementOf(variable)}>(${name},sizeof ${name});`;
  }

  /** The methods that values.h looks for in a struct. `unset` are the fields that it leaves unset. */
  structMethods(fields: string[], unset: string[]): string {
    if (!this.#withValues || fields.length === 0) return '';
    const shape = this.shapes.push(fields) - 1;
    const marks = unset.map((field) => `${RECORDER}mark_unset(${field});`).join('');
    return ` public: void ringwalk_write() const {${RECORDER}write_struct(${shape},${fields});} void ringwalk_mark_unset() {${marks}}`;
  }

  #newName(): string {
    return `ringwalk_${this.#names++}`;
  }
}

/** As Mask in recorder.h. What is written through a pointer may be any variable. */
function maskOf(variables: Variable[]): bigint {
  const bits = variables.map(({ id, isPointer }) => (isPointer ? -1n : 1n << BigInt(id % 64)));
  return BigInt.asUintN(
    64,
    bits.reduce((mask, bit) => mask | bit, 0n),
  );
}

function elementOf({ name, rank }: Variable): string {
  return `decltype(${name}${'[0]'.repeat(rank)})`;
}
