// The words for each way in which a call can fail.

import type { CallFailure } from '../../run/results.ts';

/** What `fail` in harness/reports.h sends. */
export interface Fault {
  kind: 'fault';
  cause: keyof typeof WORDS | 'slow';
  /** It is 0 if no line of the solution has run. */
  line: number;
  unit: number;
  details: string[];
}

export interface FaultContext {
  /** The solution's text. */
  text: string;
  /** The size of the grid that it was given. */
  cells: number;
  canCatch: boolean;
}

type Words = (details: string[], context: FaultContext & { statement: string }) => string;

const WORDS = {
  library: ([name, rule], { statement }) => libraryWords(name, rule, statement),
  array: ([index, type]) =>
    `Index out of range: ${index} is no index of an array of type ${typeWords(type)}.`,
  null: () => 'Null pointer: this line uses a pointer that points at nothing.',
  address: () => 'Bad address: this line uses memory that is not there.',
  overflow: ([left, sign, right, type]) =>
    sign === '/' && right === '0'
      ? 'Division by zero.'
      : `Signed overflow: ${left} ${sign} ${right} does not fit in ${typeWords(type)}.`,
  bool: () => 'This line reads a bool that is neither true nor false. Was it ever given a value?',
  return: () => 'Missing return: the function reached its end without returning a value.',
  delete: () =>
    'This line frees memory that was freed already, or that was written outside its bounds.',
  assert: ([test]) => `Assertion failed: ${test}`,
  abort: () => 'The program was aborted here.',
  exit: () => 'The code ends the program here, instead of returning an answer.',
  throw: ([what], context) => thrownWords(what, context),
  'library-throw': ([text], context) => {
    const [, type, what] = /^(\w+).*?(?:message "(.*)")?$/.exec(text) ?? [];
    return thrownWords(what ? `${type} in ${what}` : type, context);
  },
  memory: ([limit]) =>
    `Out of memory: it took more than ${limit} MB. Does a queue grow without end?`,
  stack: ([depth]) => stackWords(Number(depth)),
  // A correct search may be this deep on a large grid, which the judge knows by these words.
  'engine-stack': ([depth], { cells }) =>
    Number(depth) > 200 + 10 * cells
      ? stackWords(Number(depth))
      : 'Stack overflow: the recursion is deeper than the browser allows.',
} satisfies Record<string, Words>;

/** The functions that a solution may have called, for each that the library checks. */
const CALLED_AS: Record<string, string> = {
  front: 'front|top',
  back: 'back|top',
  top: 'top',
  pop: 'pop',
  pop_front: 'pop_front|pop',
  pop_back: 'pop_back|pop',
  pop_heap: 'pop',
};

export function failureFrom({ cause, line, details }: Fault, context: FaultContext): CallFailure {
  if (cause === 'slow') return { kind: 'slow', line: line || undefined };
  const statement = context.text.split('\n')[line - 1]?.replace(/\/\/.*/, '') ?? '';
  const message = (WORDS[cause] as Words)(details, { ...context, statement });
  const exhausted = /stack|memory/.test(cause);
  return { kind: 'error', fault: { message, line: line || undefined }, exhausted };
}

function libraryWords(name: string, rule: string, statement: string): string {
  if (name === 'operator[]') {
    return 'Index out of range: an index on this line is negative, or not less than the size.';
  }
  if (/^operator(\*|->)$/.test(name) && /optional|engaged/.test(rule)) {
    return 'This line reads an optional that has no value.';
  }
  if (/^operator(\*|->)$/.test(name) && /null|pointer\(\)/.test(rule)) return WORDS.null();
  if (!Object.hasOwn(CALLED_AS, name)) {
    return `This line breaks a rule of the standard library's ${name}: ${rule}`;
  }
  const call = new RegExp(String.raw`(?<![\w.>\])])(\w+)\s*\.\s*(${CALLED_AS[name]})\s*\(`, 'g');
  const calls = [...statement.matchAll(call)];
  const [, container, method] = calls[0] ?? [];
  const count = statement.match(new RegExp(String.raw`\b(${CALLED_AS[name]})\s*\(`, 'g'))?.length;
  return calls.length === count && calls.every(([, other]) => other === container)
    ? `Empty container: ${container}.${method}() was called while ${container} is empty.`
    : 'Empty container: this line takes an item from a queue, stack or vector that has none.';
}

function typeWords(type: string): string {
  return type
    .replace(/.*\(aka (.*)\)/, '$1')
    .replaceAll("'", '')
    .replace(' [', '[');
}

function thrownWords(what: string | undefined, { text, canCatch }: FaultContext): string {
  const thrown = `An exception was thrown${what ? `: ${what}` : ''}`;
  return canCatch || !/\bcatch\s*\(/.test(text)
    ? thrown
    : `${thrown}. C++ in the browser cannot catch exceptions, but the command “ringwalk check” can.`;
}

function stackWords(depth: number): string {
  // The exact depth differs from run to run, and a failure must repeat to be believed.
  return depth > 100
    ? 'Stack overflow: the recursion goes too deep. Does it ever stop?'
    : 'Stack overflow: the local variables are too large for the stack.';
}
