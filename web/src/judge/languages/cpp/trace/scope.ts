// Which variable a name stands for, at a place in the code.

export interface Variable {
  id: number;
  name: string;
  /** `outer` is a global or a member, which outlives any one call. */
  kind: 'outer' | 'parameter' | 'local';
  /** How many dimensions it has, if it is declared as a C array. */
  rank: number;
  isReference: boolean;
  isPointer: boolean;
  /** Set on a constant that a function may use without being able to take its address. */
  isConstant: boolean;
  /** Reading a map by `[]` may add to it. */
  isMap: boolean;
  /** The variables that it may point into. */
  targets: Variable[];
}

export class Scope {
  readonly #parent: Scope | undefined;
  readonly #variables = new Map<string, Variable | undefined>();
  /** The variables from further out that have been used in this scope. */
  readonly borrowed = new Set<Variable>();

  constructor(parent?: Scope) {
    this.#parent = parent;
  }

  /** A name without a variable, such as that of a lambda, only hides others. */
  declare(name: string, variable?: Variable): void {
    this.#variables.set(name, variable);
  }

  has(name: string): boolean {
    return this.#variables.has(name) || (this.#parent?.has(name) ?? false);
  }

  resolve(name: string): Variable | undefined {
    if (this.#variables.has(name)) return this.#variables.get(name);
    const variable = this.#parent?.resolve(name);
    if (variable) this.borrowed.add(variable);
    return variable;
  }

  /** What `this->name` stands for. If a local hides the member, it goes by that longer name. */
  resolveMember(name: string): Variable | undefined {
    const variable = this.resolve(name);
    return variable?.kind === 'outer' ? variable : this.resolve(`this->${name}`);
  }
}
