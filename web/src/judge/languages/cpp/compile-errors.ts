// Finds the first error in what GCC, Clang or a linker printed, and makes it fit to read.

import type { CodeError } from '../../run/results.ts';

const ERROR = /^(?:\S.*?: )?(?:fatal )?error: (.*)$/;
const PLACE = /^(solution|driver)-(\d+):(\d+):/;
const UNDEFINED = /undefined (?:reference to [`']|symbol: )([^'\n]+)|^ *"(.+)", referenced from/m;

/** The first error of each solution that has one, by its index in the program. */
export function errorsIn(messages: string): Map<number, CodeError> {
  const lines = messages.split('\n');
  const starts = lines.flatMap((line, at) => (ERROR.test(line) ? [at] : []));
  const errors = new Map<number, CodeError>();
  for (const [index, at] of starts.entries()) {
    // For an error within a template, GCC names the use of it before, and Clang after.
    const before = lines
      .slice((starts[index - 1] ?? -1) + 1, at)
      .filter((line) => / required (from|by) /.test(line));
    const after = lines
      .slice(at + 1, starts[index + 1])
      .filter((line) => / (requested|required) here/.test(line));
    const place = [lines[at], ...before, ...after].find((line) => PLACE.test(line));
    const [, file, unit, line] = PLACE.exec(place ?? '') ?? [];
    if (!file || errors.has(Number(unit))) continue;
    const reason = simplified(ERROR.exec(lines[at])?.[1] ?? '');
    const where = place === lines[at] ? '' : ' in a template that this line uses';
    const message =
      file === 'driver'
        ? `This function cannot be called as LeetCode calls it: ${reason}`
        : `Compile error${where}: ${reason}${adviceOn(reason)}`;
    errors.set(Number(unit), { message, line: Number(line) });
  }
  return errors;
}

/** Why a program of one solution did not build. */
export function errorIn(messages: string): CodeError {
  const located = errorsIn(messages).get(0);
  if (located) return located;
  const missing = UNDEFINED.exec(messages);
  if (missing) {
    const name = simplified(missing[1] ?? missing[2]);
    return { message: `Link error: ${name} is declared, but never defined.` };
  }
  const first = messages.split('\n').find((line) => ERROR.test(line)) ?? '';
  return { message: `Compile error: ${simplified(ERROR.exec(first)?.[1] ?? messages.trim())}` };
}

function adviceOn(reason: string): string {
  if (
    /^redefinition of '(class |struct )?Solution'|cannot be (overloaded with|redeclared)/.test(
      reason,
    )
  ) {
    return '. Keep one solution, or rename the others.';
  }
  if (/is not a member of '(std|(ranges::)?(ranges|views))'/.test(reason)) {
    return '. If it is new in C++20 or C++23, it needs a later compiler.';
  }
  const lacksHash =
    /hash function must be copy constructible|deleted (default constructor of|function) '(hash|unordered_(set|map)<[^']*(>'|::unordered_\w+\(\)'))/;
  return lacksHash.test(reason)
    ? '. Is the key a pair or a list? The library has no hash for those, so use set or map.'
    : '';
}

/** Writes types as a solution does. */
function simplified(reason: string): string {
  const text = reason
    .replace(/'[^']*(?:::|\b)(?:value_type|reference|size_type)' [({]aka ('[^']*')[)}]/g, '$1')
    .replace(/ [({]aka '[^']*'[)}]| \[(with |-[Wf]).*\]/g, '')
    .replace(/\b(std|__\d|__cxx11|ringwalk_unit_\d+|ringwalk_shared)::/g, '')
    .replace(/[\w:]+\([^()']*\)::/g, '')
    .replace(/ (?=>)/g, '');
  return withoutAllocators(text).replaceAll('basic_string<char>', 'string');
}

function withoutAllocators(text: string): string {
  const from = text.search(/, (allocator|char_traits)</);
  if (from < 0) return text;
  let depth = 0;
  for (let at = from; at < text.length; at++) {
    if (text[at] === '<') depth++;
    if (text[at] === '>' && --depth === 0) {
      return withoutAllocators(text.slice(0, from) + text.slice(at + 1));
    }
  }
  return text;
}
