// Puts solutions and the code that calls them into one file, which follows the harness.

import type { Input, Signature } from '../../../problems/input.ts';
import type { Definition } from '../language.ts';
import gnuExtensions from './harness/gnu-extensions.h?raw';
import { cpp } from './language.ts';
import { includeOf } from './source/headers.ts';
import { nodeTypesFor } from './source/node-types.ts';
import type { Source } from './source/prepare.ts';

/** The function to call, and how. */
export interface Target {
  entry: Definition;
  signature: Signature;
}

export interface Limits {
  /** In milliseconds. */
  timeLimit: number;
  turnLimit?: number;
  /** How many steps a traced copy records. Without this, it records none. */
  maxSteps?: number;
}

/**
 * Several solutions each get a namespace. One alone gets none, as on LeetCode, since some code
 * means something else in one. `recorder` is the header for a traced copy, and `shared` is code
 * that all the solutions use.
 */
export function programOf(
  units: Source[],
  target: Target,
  { recorder = '', shared = '' } = {},
): string {
  const scopeOf = (index: number) => (units.length > 1 ? `ringwalk_unit_${index}` : '');
  const startTrace = 'if (input.max_steps) trace::start(input.max_steps, input.rows, input.cols);';
  return [
    recorder,
    openingOf(units),
    shared,
    ...units.map((unit, index) => unitOf(unit, index, scopeOf(index), target)),
    'void ringwalk::call_unit(int unit, const Input& input) {',
    recorder ? startTrace : '',
    ...units.map((_, index) => `if (unit == ${index}) ${scopeOf(index)}::ringwalk_run(input);`),
    '}\n',
  ].join('\n');
}

/** The source with nothing after it, which would get the blame for a bracket that is left open. */
export function programWithoutDriver(source: Source): string {
  const stub = 'void ringwalk::call_unit(int, const Input&) {}';
  return [stub, openingOf([source]), '#line 1 "solution-0"', source.text.trimEnd()].join('\n');
}

function openingOf(units: Source[]): string {
  const headers = [...new Set(units.flatMap((unit) => unit.headers))];
  const namesExtensions = units.some(({ text }) => text.includes('__gnu_'));
  const extensions = namesExtensions ? gnuExtensions.replace('#pragma once', '') : '';
  const nodeTypes = [...new Set(units.flatMap(({ text }) => nodeTypesFor(text)))].join('');
  return `${headers.map(includeOf).join('')}${extensions}${nodeTypes}using namespace std;`;
}

/** The names after `#line` are how compile-errors.ts and checks.h know whose code it is. */
function unitOf({ text, macros }: Source, index: number, scope: string, target: Target): string {
  return [
    scope && `namespace ${scope} {`,
    `const int ringwalk_unit = ringwalk::begin_unit(${index}, ${cpp.callLimit});`,
    ...macros.map((name) => `#pragma push_macro("${name}")`),
    `#line 1 "solution-${index}"`,
    // The empty line ends a last line that has a backslash.
    `${text}\n`,
    ...macros.map((name) => `#undef ${name}\n#pragma pop_macro("${name}")`),
    `#line ${target.entry.line} "driver-${index}"`,
    driverOf(target),
    scope && '}',
  ].join('\n');
}

/** It is one line, so that an error in it has the line of the function that it calls. */
function driverOf({ entry, signature: { grid, extra } }: Target): string {
  const callWith = (second: string) =>
    `${entry.access}(ringwalk_grid${extra ? `, ${second}` : ''})`;
  const type = extra?.type === 'cell' ? 'std::vector<int>' : 'int';
  const value = extra?.type === 'cell' ? 'ringwalk::cell_of' : 'ringwalk::number_of';
  const fits = `[](auto& ringwalk_grid) -> decltype(void(${callWith(`std::declval<${type}&>()`)})) {}`;
  return [
    'void ringwalk_run(const ringwalk::Input& ringwalk_input) {',
    `auto ringwalk_grid = ringwalk::${grid.symbols ? 'symbol' : 'number'}_grid(ringwalk_input, ${fits});`,
    `auto ringwalk_extra = ${value}(ringwalk_input);`,
    `ringwalk::Answer(), ${callWith('ringwalk_extra')};`,
    '}',
  ].join(' ');
}

/** The line that `serve` in harness/driver.h reads. */
export function requestOf(
  unit: number,
  { grid: { rows, cols, cells }, extra = 0 }: Input,
  { grid: { symbols } }: Signature,
  { timeLimit, turnLimit = Number.POSITIVE_INFINITY, maxSteps = 0 }: Limits,
): string {
  const turns = Number.isFinite(turnLimit) ? Math.ceil(turnLimit) : -1;
  const extras = Array.isArray(extra) ? extra : [extra, 0];
  const characters = cells.map((value) => (symbols ?? '0123456789').charCodeAt(value));
  const numbers = [unit, timeLimit, turns, maxSteps, rows, cols, ...extras, symbols ? 1 : 0];
  return `${numbers.join(' ')} :${new TextDecoder().decode(characters)}`;
}
