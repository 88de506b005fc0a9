// Web storage that never throws, even where it is blocked or full, or reading it is forbidden.

/** How a value is written as text. docs/stored-formats.md lists the formats. */
export interface Format<T> {
  /** Returns undefined, or throws, if the text is damaged. */
  parse(text: string): T | undefined;
  stringify(value: T): string;
  /** Whether a later release wrote the text. A format whose version is in its key needs none. */
  isLater?(text: string): boolean;
}

/** One item of `localStorage` or `sessionStorage`. What a later release wrote is left as it is. */
export class StoredItem<T> {
  readonly #key: string;
  readonly #format: Format<T>;
  readonly #area: 'localStorage' | 'sessionStorage';

  constructor(
    key: string,
    format: Format<T>,
    area: 'localStorage' | 'sessionStorage' = 'localStorage',
  ) {
    this.#key = key;
    this.#format = format;
    this.#area = area;
  }

  /** Undefined if the item is missing, damaged or of a later version, or storage is blocked. */
  read(): T | undefined {
    return attempt(() => {
      const text = globalThis[this.#area].getItem(this.#key);
      return text === null || this.#format.isLater?.(text) ? undefined : this.#format.parse(text);
    });
  }

  /** Returns whether the value was kept. Undefined removes the item. */
  write(value: T | undefined): boolean {
    const isKept = attempt(() => {
      const storage = globalThis[this.#area];
      const text = storage.getItem(this.#key);
      if (text !== null && this.#format.isLater?.(text)) return false;
      if (value === undefined) storage.removeItem(this.#key);
      else storage.setItem(this.#key, this.#format.stringify(value));
      return true;
    });
    return isKept ?? false;
  }

  /** Calls `listener` whenever another tab changes the item. */
  watch(listener: (value: T | undefined) => void): void {
    addEventListener('storage', ({ key }) => {
      // The key is null when all of storage is cleared.
      if (key === this.#key || key === null) listener(this.read());
    });
  }
}

export const PLAIN_TEXT: Format<string> = { parse: String, stringify: String };

/** A JSON object with a `version` field. `read` gets the fields of this version or an earlier one. */
export function versionedJson<T extends object>(
  version: number,
  read: (fields: Record<string, unknown> & { version: number }) => T | undefined,
): Format<T> {
  return {
    parse(text) {
      const fields = JSON.parse(text);
      return Number.isInteger(fields.version) && fields.version >= 1 ? read(fields) : undefined;
    },
    stringify: (value) => JSON.stringify({ version, ...value }),
    isLater: (text) => attempt(() => JSON.parse(text).version) > version,
  };
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
