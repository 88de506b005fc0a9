/** Escapes text for use as the content or a quoted attribute of SVG or HTML. */
export function escaped(text: string | number): string {
  return String(text).replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
}
