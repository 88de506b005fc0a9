// Converters for attributes. A bad value stays as text, so that settings.ts can report it.

import type { PropertyDeclaration, ReactiveElement } from 'lit';

function attributeReader(read: (text: string) => unknown, absent: unknown): PropertyDeclaration {
  return { converter: (text) => (text === null ? absent : read(text.trim())) };
}

/** Reads a keyword. Empty counts as absent, because Vue clears a property by emptying it. */
export function keyword(absent?: string): PropertyDeclaration {
  return attributeReader((text) => text.toLowerCase() || absent, absent);
}

/** Reads text in lower case. Unlike an empty keyword, empty text is a value. */
export function lowerCaseText(absent?: string): PropertyDeclaration {
  return attributeReader((text) => text.toLowerCase(), absent);
}

export function number(absent?: number): PropertyDeclaration {
  return attributeReader(
    (text) => (/^(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : text),
    absent,
  );
}

/** Unlike HTML's own flags, `autoplay="false"` means false. */
export function flag(name: string, absent: boolean): PropertyDeclaration {
  return { ...attributeReader((text) => flagOf(name, text), absent), attribute: name };
}

export function flagOf(name: string, text: string): boolean | string {
  if (['', name, 'true', 'yes', 'on', '1'].includes(text.toLowerCase())) return true;
  return ['false', 'no', 'off', '0'].includes(text.toLowerCase()) ? false : text;
}

/**
 * Reads text that was set as a property just as its attribute would be read. Which of the two a
 * framework sets depends on its version, and on whether the element had loaded by then.
 */
export function readTextProperties(element: ReactiveElement): void {
  const { elementProperties } = element.constructor as typeof ReactiveElement;
  for (const [name, { converter }] of elementProperties) {
    const value = Reflect.get(element, name);
    if (typeof value === 'string' && typeof converter === 'function') {
      Reflect.set(element, name, converter(value));
    }
  }
}
