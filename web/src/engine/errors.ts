/** Stable across releases; docs/api.md says when each occurs. */
export type ErrorCode =
  | 'bad-grid'
  | 'empty-grid'
  | 'ragged-grid'
  | 'bad-cell'
  | 'size-mismatch'
  | 'too-large'
  | 'bad-option'
  | 'bad-end'
  | 'out-of-memory'
  | 'disposed'
  | 'no-grid'
  | 'bad-text'
  | 'ambiguous-text'
  | 'load-failed';

/** Bad input, or too little memory. The message names the cause and the place. */
export class RingwalkError extends Error {
  override readonly name = 'RingwalkError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}

/** A value as a message shows it, so that "1" and 1 can be told apart. */
export function shown(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > 24 ? `${value.slice(0, 24)}…` : value);
  }
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) {
    const flat = value.length <= 4 && !value.some(Array.isArray);
    return flat ? `[${Array.from(value, shown).join(', ')}]` : 'an array';
  }
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** The error for an option with a bad value. `advice` says what the value should be. */
export function badOption(name: string, value: unknown, advice: string): RingwalkError {
  return new RingwalkError('bad-option', `\`${name}\` is ${shown(value)}. ${advice}`);
}

/** Refuses options that are not an object. `example` shows some that are. */
export function checkOptions<T>(options: T, example: string): T {
  if (typeof options === 'object' && options !== null && !Array.isArray(options)) return options;
  throw new RingwalkError(
    'bad-option',
    `The options are ${shown(options)}. Pass an object, such as ${example}.`,
  );
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
