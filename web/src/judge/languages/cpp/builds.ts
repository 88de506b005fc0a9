// Compiles solutions, alone or many in one go, and remembers what came of each.

import type { CodeError } from '../../run/results.ts';
import type { Backend, Program } from './backend.ts';
import { errorIn, errorsIn } from './compile-errors.ts';
import { programOf, programWithoutDriver, type Target } from './program.ts';
import { withMarkers } from './source/markers.ts';
import type { Source } from './source/prepare.ts';
import { shareTypes } from './source/shared-types.ts';

/** How many solutions are remembered: more than a search for a fix tries. */
const KEPT = 3000;
/** A compiler may hold some errors back until others are gone. */
const BATCH_ROUNDS = 4;

export interface Built {
  program: Program;
  /** All the solutions in the program. */
  units: Source[];
  /** The index of this one among them. */
  unit: number;
  isOptimised?: boolean;
}

export class Builds {
  readonly #backend: Backend;
  readonly #known = new Map<string, Built | CodeError>();
  /** What each original has turned out not to compile with. */
  readonly #refusals = new WeakMap<Source, 'sharing' | 'namespace'>();

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  /** Compiles source in which there is no function to call. */
  async errorIn(source: Source): Promise<CodeError | undefined> {
    const text = programWithoutDriver(this.#adapted(source));
    const program = await this.#backend.build(text);
    return typeof program === 'string' ? errorIn(program) : undefined;
  }

  /** `recorder` is the header for a traced copy. */
  async one(source: Source, target: Target, recorder?: string): Promise<Built | CodeError> {
    return this.#known.get(keyOf(source, target)) ?? this.#alone(source, target, { recorder });
  }

  /** Builds it again so that it runs faster and on less stack, which takes some seconds. */
  async optimised(plain: Built, target: Target): Promise<Built> {
    const source = plain.units[plain.unit];
    const built = await this.#alone(source, target, { isOptimised: true });
    if (!('message' in built)) return built;
    // The compiler ran out of time or memory. That is no error in the code, and would happen again.
    const best = { ...plain, isOptimised: true };
    this.#remember(source, target, best);
    return best;
  }

  /**
   * Builds one program of all that compile. Any that are left out are built alone when they are
   * asked for. `original` is the code that they are edits of.
   */
  async many(original: Source, edits: Source[], target: Target): Promise<void> {
    const isNew = (source: Source) => source.isBalanced && !this.#known.has(keyOf(source, target));
    let units = [original, ...new Map(edits.filter(isNew).map((one) => [one.text, one])).values()];
    for (let round = 0; round < BATCH_ROUNDS && units.length > 1; round++) {
      const refusal = this.#refusals.get(original);
      if (refusal === 'namespace') return;
      const marked = units.map((unit) => this.#marked(unit));
      const { shared, units: parts } = refusal
        ? { shared: '', units: marked }
        : shareTypes(marked, target.entry.owner);
      const program = await this.#backend.build(programOf(parts, target, { shared }));
      if (typeof program !== 'string') {
        for (let unit = 1; unit < units.length; unit++) {
          this.#remember(units[unit], target, { program, units, unit });
        }
        return;
      }
      const errors = errorsIn(program);
      // The original compiles by itself, so an error in it is no fault of the edits.
      if (errors.has(0) || (errors.size === 0 && shared)) {
        this.#refusals.set(original, shared ? 'sharing' : 'namespace');
        continue;
      }
      if (errors.size === 0) return;
      for (const [unit, error] of errors) this.#remember(units[unit], target, error);
      units = units.filter((_, unit) => !errors.has(unit));
    }
  }

  /** Builds a program again without the solution whose globals keep the others from starting. */
  async without(culprit: number, { units }: Built, target: Target): Promise<void> {
    const [original, ...edits] = units;
    for (const edit of edits) this.#known.delete(keyOf(edit, target));
    if (culprit === 0) return;
    await this.many(original, edits.toSpliced(culprit - 1, 1), target);
  }

  async #alone(
    source: Source,
    target: Target,
    { recorder, isOptimised }: { recorder?: string; isOptimised?: boolean },
  ): Promise<Built | CodeError> {
    const build = (unit: Source) =>
      this.#backend.build(programOf([unit], target, { recorder }), isOptimised);
    let program = await build(this.#marked(source));
    // An error must be about the code as it was written. And if a macro has misled the markers,
    // the code still runs without them, though with no lines and no count of turns.
    if (typeof program === 'string') program = await build(this.#adapted(source));
    const built =
      typeof program === 'string'
        ? errorIn(program)
        : { program, units: [source], unit: 0, isOptimised };
    this.#remember(source, target, built);
    return built;
  }

  #marked(source: Source): Source {
    return this.#adapted({ ...source, text: withMarkers(source.text) });
  }

  #adapted(source: Source): Source {
    return { ...source, text: this.#backend.adapt?.(source.text) ?? source.text };
  }

  #remember(source: Source, target: Target, built: Built | CodeError): void {
    this.#known.set(keyOf(source, target), built);
    const [oldest] = this.#known.keys();
    if (this.#known.size > KEPT) this.#known.delete(oldest);
  }
}

function keyOf({ text, headers }: Source, { entry, signature }: Target): string {
  return JSON.stringify([entry.access, signature, headers, text]);
}
