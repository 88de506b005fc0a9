import type { CodeError } from '../../run/results.ts';

/** Hints for the errors whose own words tell a beginner least. */
const HINTS: [RegExp, string][] = [
  [/^reached end of file while parsing/, 'Is a } missing?'],
  [/^duplicate class|^method .* is already defined/, 'Keep one solution, or rename the others.'],
];

/** One line from javac's message, whose further lines give details such as the missing symbol. */
export function compilerError(text: string, line: number | undefined): CodeError {
  const [first, ...details] = text.split('\n').map((one) => one.trim().replace(/\s+/g, ' '));
  const kept = details.filter((one) =>
    /^(symbol|required|found|first type|second type) ?:/.test(one),
  );
  const symbol = kept[0]?.match(/^symbol ?: (.*)/)?.[1];
  const detail = symbol ? `: ${symbol}` : kept.length > 0 ? ` (${kept.join('; ')})` : '';
  const message = (first.replace(/;$/, '') + detail).replace(/\bjava\.(lang|util)\.(?=[A-Z])/g, '');
  const hint = HINTS.find(([pattern]) => pattern.test(message))?.[1];
  return { message: hint ? `${message}. ${hint}` : message, line };
}
