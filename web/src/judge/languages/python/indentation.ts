/** The ways to mend indentation that was damaged by copying. No line moves. */
export function indentations(code: string): string[] {
  return [4, 8].flatMap((tabSize) => {
    const lines = code.split('\n').map((line) => expandTabs(line, tabSize));
    const first = lines.findIndex(isCode);
    // A selection often starts after the first line's indentation.
    const firstApart = [...dedent(lines.slice(0, first + 1)), ...dedent(lines.slice(first + 1))];
    return [dedent(lines).join('\n'), firstApart.join('\n')];
  });
}

function expandTabs(line: string, size: number): string {
  return line.replace(/^[ \t]+/, (indent) => {
    let width = 0;
    for (const blank of indent) width += blank === '\t' ? size - (width % size) : 1;
    return ' '.repeat(width);
  });
}

function dedent(lines: string[]): string[] {
  const margin = lines
    .filter(isCode)
    .reduce((least, line) => Math.min(least, line.search(/\S/)), Number.POSITIVE_INFINITY);
  return lines.map((line) => line.replace(/^ +/, (indent) => indent.slice(margin)));
}

function isCode(line: string): boolean {
  return /^\s*[^\s#]/.test(line);
}
