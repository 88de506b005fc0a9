/** Escapes text for use as the content or a quoted attribute of SVG or HTML. */
export function escaped(text: string | number): string {
  return String(text).replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
}

export type SvgAttributes = Record<string, string | number | undefined>;

/** An SVG element as text. `content` is markup, and an attribute that is undefined is left out. */
export function tag(name: string, attributes: SvgAttributes, content?: string): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return '';
    return ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`;
  });
  return `<${name}${written.join('')}${content === undefined ? '/>' : `>${content}</${name}>`}`;
}

export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}
