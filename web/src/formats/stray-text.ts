/**
 * Whether text pasted on a page is more likely a leftover on the clipboard than a grid. The parser
 * reads `no`, `x`, `1` and `...` as grids of one row, which is right only where a grid was asked for.
 */
export function isStrayText(text: string): boolean {
  const trimmed = text.trim();
  const hasSeveralRows = /[\n\r]/.test(trimmed) || /\t.*[\n\r]+.*\t/.test(text);
  return (
    !hasSeveralRows && !/[[{]/.test(trimmed) && (trimmed.length < 2 || !/[01#█■⬛]/.test(trimmed))
  );
}
