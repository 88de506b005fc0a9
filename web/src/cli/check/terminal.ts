// Text for a terminal: colours, widths, and users' text made harmless.

import stringWidth from 'string-width';
import type { Summary } from '../../judge/check/summary.ts';

const STYLES = {
  bold: '1',
  dim: '2',
  plain: '1',
  bad: '1;31',
  good: '1;32',
  slow: '1;33',
  red: '31',
  green: '32',
};
const MARKS: Record<Summary['tone'], string> = { good: '✓', bad: '✗', slow: '!', plain: '?' };
/** Longer lines are hard to read, however wide the window. */
const READING_WIDTH = 100;

/** Control characters could move the cursor or retitle the window, and some marks reorder a line. */
export function harmless(text: string): string {
  return text.replaceAll('\t', '    ').replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, '?');
}

/** How many columns the widest of these takes. */
export function widthOf(texts: string[]): number {
  return texts.reduce((widest, text) => Math.max(widest, stringWidth(text)), 0);
}

export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - stringWidth(text)));
}

/** Plain text, cut to a width. */
export function shortened(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  const characters = [...text].slice(0, width);
  while (characters.length > 0 && stringWidth(characters.join('')) >= width) characters.pop();
  return `${characters.join('')}…`;
}

export class Terminal {
  /** Infinite for a pipe or a file, where lines are neither wrapped nor cut. */
  readonly columns: number;
  readonly #hasColors: boolean;

  constructor(stream: NodeJS.WriteStream) {
    this.columns = (stream.isTTY && stream.columns) || Number.POSITIVE_INFINITY;
    this.#hasColors = Boolean(stream.isTTY) && stream.hasColors() && !process.env.NO_COLOR;
  }

  styled(style: keyof typeof STYLES, text: string): string {
    return this.#hasColors ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
  }

  heading({ tone, heading }: Summary): string {
    return this.styled(tone, `${MARKS[tone]} ${heading}`);
  }

  /** Indented lines that break between words, but not inside a cell's coordinates or a size. */
  paragraph(text: string): string[] {
    const width = Number.isFinite(this.columns)
      ? Math.min(this.columns, READING_WIDTH)
      : this.columns;
    const lines: string[] = [];
    for (const word of harmless(text.replace(/\s+/g, ' ')).split(/(?<!\(-?\d+,| ×) (?!× )/)) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && stringWidth(longer) < width) lines[lines.length - 1] = longer;
      else lines.push(`  ${word}`);
    }
    return lines;
  }
}
