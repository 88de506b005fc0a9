// Pasted Java: what it defines, and the text that javac is given for it. No line ever moves.

import type { CodeError } from '../../run/results.ts';
import type { Definition } from '../language.ts';
import { readingsOf } from '../readings.ts';
import pairSource from './driver/Pair.java?raw';
import { type Method, type Outline, outlineOf } from './outline.ts';
import { isName, type Token, tokensOf } from './tokens.ts';

/** LeetCode's solutions use these packages without importing them. */
const IMPORTS = [
  'util',
  'util.concurrent',
  'util.concurrent.atomic',
  'util.function',
  'util.stream',
]
  .concat('io', 'math')
  .map((name) => `import java.${name}.*;`)
  .join(' ');
/** Before a loop's body, an `else` follows. So the end of the body need not be found. */
const TURN = ' if (Ringwalk.Guard.isOut()) throw Ringwalk.Guard.stop();';

export interface Placement {
  /** What stands before the imports. */
  opening?: string;
  /** What stands before the first class. */
  firstClass?: string;
  /** New names for classes whose own are taken. */
  renamed?: Map<string, string>;
}

export class JavaSolution {
  /** The first bracket without a partner. The definitions mean little if there is one. */
  readonly unmatched: CodeError | undefined;
  readonly #tokens: Token[];
  readonly #outline: Outline;
  /** The class that is put round methods which were pasted without one. */
  readonly #wrapper: string | undefined;

  constructor(code: string) {
    const [, cleaned, straightened] = readingsOf(code);
    const asPasted = tokensOf(cleaned);
    const hasCurlyCode = asPasted.tokens.some(({ text }) => /^[‘’“”−–]$/.test(text));
    const { tokens, unmatched } = hasCurlyCode ? tokensOf(straightened) : asPasted;
    this.#tokens = tokens;
    this.unmatched = unmatched;
    this.#outline = outlineOf(tokens);
    const { methods } = this.#outline;
    const isBare = !unmatched && methods.some(({ owners }) => owners.length === 0);
    if (isBare) this.#wrapper = this.#declares('Solution') ? 'Solution$' : 'Solution';
  }

  /** `access` is the binary name of the class. Of overloads, the likeliest to be the solution is kept. */
  get definitions(): Definition[] {
    const rank = ({ takesList, parameters }: Method) => (takesList ? parameters.length : 99);
    const { methods } = this.#outline;
    const overloadsOf = ({ name, owners }: Method) =>
      methods.filter((one) => one.name === name && `${one.owners}` === `${owners}`);
    return methods.flatMap((method) => {
      const overloads = overloadsOf(method).sort((a, b) => rank(a) - rank(b));
      if (overloads[0] !== method) return [];
      const { name, line, owners, parameters, returnsValue } = method;
      return {
        name,
        owner: owners.length > 0 ? owners.join('.') : undefined,
        line,
        access: (this.#wrapper ? [this.#wrapper, ...owners] : owners).join('$'),
        parameters,
        required: parameters.length,
        returnsValue,
        mentions: [...new Set(overloads.flatMap((one) => this.#namesIn(one)))],
      };
    });
  }

  /** The code with LeetCode's imports and Pair, in no package, and with every loop guarded. In ASCII. */
  compilable({ opening = '', firstClass = '', renamed }: Placement): string {
    const texts = this.#tokens.map(({ text }) => renamed?.get(text) ?? text);
    this.#replaceNames(texts);
    this.#guardLoops(texts);
    this.#guardRecursion(texts);
    this.#dropUnusedCode(texts);
    if (!this.#wrapper) this.#dropModifiers(texts);
    const beforeClasses = `${firstClass}${this.#wrapper ? `class ${this.#wrapper} { ` : ''}`;
    const lastImport = this.#outline.imports.at(-1)?.to;
    if (lastImport !== undefined) texts[lastImport] += ` ${beforeClasses}`;
    const needsPair = texts.includes('Pair') && !this.#declares('Pair') && !this.unmatched;
    const parts = [
      `${opening}${IMPORTS} ${lastImport === undefined ? beforeClasses : ''}`,
      ...this.#tokens.map(({ gap }, index) => gap + texts[index]),
      this.#wrapper ? '\n}' : '',
      needsPair ? `\n${pairSource}` : '',
    ];
    return inAscii(parts.join(''));
  }

  /** An error that is found in what was added after the code is blamed on the code's last line. */
  ownLine(line: number | undefined): number | undefined {
    return line && line > 0 ? Math.min(line, this.#tokens.at(-2)?.line ?? 1) : undefined;
  }

  #declares(type: string): boolean {
    return this.#outline.types.some(({ name }) => name === type);
  }

  #namesIn({ body }: Method): string[] {
    return this.#tokens
      .slice(body.from, body.to)
      .filter(isName)
      .map(({ text }) => text);
  }

  /** Test code is never run, and often needs JUnit or other files of the writer's project. */
  #dropUnusedCode(texts: string[]): void {
    const { imports, leftOut } = this.#outline;
    if (!this.unmatched) for (const { from, to } of leftOut) texts.fill('', from, to + 1);
    const used = new Set(texts.slice((imports.at(-1)?.to ?? -1) + 1));
    for (const { from, to } of imports) {
      const name = texts[to - 1];
      const isStandard = /^import (static )?javax? \./.test(texts.slice(from, to).join(' '));
      const isUsed = texts[from] === 'import' && !/^(\*|Pair)$/.test(name) && used.has(name);
      if (!isStandard && !isUsed) texts.fill('', from, to + 1);
    }
  }

  /** A public class needs a file of its own name, and the others were copied out of some class. */
  #dropModifiers(texts: string[]): void {
    for (const { from, keyword } of this.#outline.types) {
      for (let at = from; at < keyword; at++) {
        if (/^(public|private|static)$/.test(texts[at])) texts[at] = '';
      }
    }
  }

  #replaceNames(texts: string[]): void {
    for (const at of texts.keys()) {
      const reads = (...words: string[]) => words.every((word, i) => texts[at + i] === word);
      if (reads('javafx', '.', 'util', '.', 'Pair')) texts.fill('', at, at + 4);
      if (reads('System', '.', 'exit') && texts[at - 1] !== '.') texts[at] = 'Ringwalk.Guard';
    }
  }

  #guardLoops(texts: string[]): void {
    const tokens = this.#tokens;
    /** The index of each `do` that still waits for its `while`. */
    const unfinished: number[] = [];
    for (const [at, { text }] of tokens.entries()) {
      if (text === 'do') {
        unfinished.push(at);
        texts[at] += `${TURN} else`;
      }
      if ((text !== 'for' && text !== 'while') || tokens[at + 1].text !== '(') continue;
      const { end } = tokens[at + 1];
      const body = unfinished.at(-1);
      const endsDo = text === 'while' && body !== undefined && at > tokens[body + 1].end;
      if (endsDo && tokens[end + 1].text === ';') unfinished.pop();
      else if (end > at + 1) texts[end] += `${TURN} else`;
    }
  }

  /** A recursion can run for ever without a loop. Only a method that calls another can recurse. */
  #guardRecursion(texts: string[]): void {
    const { methods } = this.#outline;
    const names = new Set(methods.map(({ name }) => name));
    for (const method of methods) {
      if (this.#namesIn(method).some((name) => names.has(name))) texts[method.body.from] += TURN;
    }
  }
}

/** javac reads an escape anywhere, so no editor or system can get the encoding wrong. */
export function inAscii(source: string): string {
  return source.replace(
    /[^\0-~]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
