/**
 * The ways to read pasted code, from the most literal on. A later one is used only if those before
 * do not parse. Each keeps every line where it is, so that errors point at the reader's own lines.
 */
export function readingsOf(code: string): [literal: string, ...cleaned: string[]] {
  const literal = code.replace(/\r\n?/g, '\n');
  const cleaned = withoutGutter(literal)
    .replace(/[\u200b-\u200d\u2060\ufeff]/g, '')
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ')
    .replace(/^[ \t]*(```|~~~)[\w+]*[ \t]*$/gm, '');
  const straightened = cleaned.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[−–]/g, '-');
  return [literal, cleaned, straightened];
}

/** Some sites copy their line numbers along with the code. */
function withoutGutter(code: string): string {
  const lines = code.trimEnd().split('\n');
  const numbers = lines.map((_, index) => new RegExp(`^ *${index + 1}[.:]?`));
  if (lines.length < 3 || !lines.every((line, index) => numbers[index].test(line))) return code;
  return lines.map((line, index) => line.replace(numbers[index], '')).join('\n');
}
