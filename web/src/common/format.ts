// Numbers, plurals and lists as the reader sees them, the same in every locale.

let grouping: Intl.NumberFormat | undefined;

/** A count with its thousands grouped: 12,345. */
export function grouped(count: number): string {
  // toLocaleString would make a formatter for each call, and a frame makes dozens.
  grouping ??= new Intl.NumberFormat('en-US');
  return grouping.format(count);
}

/** A count with its noun: "1 cell", "2 cells". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** "a, b and c". */
export function allOf(items: Iterable<string>): string {
  return new Intl.ListFormat('en-GB').format(items);
}

/** "a, b or c". */
export function anyOf(items: Iterable<string>): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);
}

/** The text with its first letter in upper case, to begin a sentence. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
