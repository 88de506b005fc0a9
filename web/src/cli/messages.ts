import { getSystemErrorMap } from 'node:util';
import { messageOf } from '../engine/errors.ts';

/** The command was used wrongly, or its file cannot be read. The message is all that is shown. */
export class UsageError extends Error {}

/** Prints one line on standard error. Control characters, as in a file's name, become "?". */
export function printMessage(message: string): void {
  process.stderr.write(`ringwalk: ${message.replace(/\p{Cc}/gu, '?')}\n`);
}

/** Why a file could not be read or written, in the system's words. */
export function reasonOf(error: unknown): string {
  const { code, errno = 0 } = error as NodeJS.ErrnoException;
  if (code === 'EISDIR') return 'it is a folder';
  return getSystemErrorMap().get(errno)?.[1] ?? messageOf(error);
}
