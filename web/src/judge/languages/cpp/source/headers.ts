import type { Tokens } from './tokens.ts';

/** The standard headers that the prelude leaves out, each with what shows that code uses it. */
const ON_DEMAND: Record<string, RegExp> = {
  any: /\bany(_cast <| \w+ [=;])/,
  atomic: /\batomic/,
  charconv: /\b(from|to)_chars\b/,
  chrono: /\bchrono\b/,
  complex: /\bcomplex </,
  format: /\bformat \( "/,
  forward_list: /\bforward_list\b/,
  fstream: /\b[io]?fstream\b/,
  future: /\b(future <|promise <|async \()/,
  memory_resource: /\bpmr\b/,
  mutex: /\b(\w*mutex|lock_guard|call_once)\b/,
  numbers: /\bnumbers ::/,
  print: /\b(println|std :: print) \(/,
  random: /\b(mt19937|random_device|minstd_rand|\w+_(distribution|engine)\b)/,
  ranges: /\b(views ::|\w+_view [(<{]|ranges :: to\b|namespace (std :: )?(ranges :: )?views\b)/,
  regex: /\bw?regex/,
  span: /\bspan [<({]/,
  thread: /\b(j?|this_)thread\b/,
  valarray: /\bvalarray\b/,
  variant: /\bvariant </,
};

/**
 * Some headers take seconds to compile, and code often includes dozens that it does not use. So
 * those are chosen by use, whether or not they are included.
 */
export function headersFor(pasted: string, { code, directives }: Tokens): string[] {
  const words = [...directives.flat(), ...code].map(({ text }) => text).join(' ');
  const included = [...pasted.matchAll(/^[ \t]*#[ \t]*include[ \t]*<([\w./+]+)>/gm)]
    .map(([, name]) => name)
    .filter((name) => !Object.hasOwn(ON_DEMAND, name) && !/^bits\/|^(gtest|catch2?)\//.test(name));
  const used = Object.keys(ON_DEMAND).filter((name) => ON_DEMAND[name].test(words));
  return [...included, ...used];
}

/** The parts of libc++ that stand in for a slow header. They cover what solutions use of it. */
const PARTS: Record<string, string[]> = {
  chrono: ['duration', 'high_resolution_clock', 'literals', 'steady_clock', 'system_clock'],
  random: [
    ...['bernoulli_distribution', 'default_random_engine', 'mersenne_twister_engine'],
    ...['normal_distribution', 'random_device'],
    ...['uniform_int_distribution', 'uniform_real_distribution'],
  ],
};

/** Includes a header, if this library has it. */
export function includeOf(name: string): string {
  const whole = `__has_include(<${name}>)\n#include <${name}>\n#endif\n`;
  if (!Object.hasOwn(PARTS, name)) return `#if ${whole}`;
  const parts = PARTS[name].map((part) => `<__${name}/${part}.h>`);
  const hasAll = parts.map((part) => `__has_include(${part})`).join(' && ');
  return `#if ${hasAll}\n${parts.map((part) => `#include ${part}\n`).join('')}#elif ${whole}`;
}
