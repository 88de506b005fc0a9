import { parseArgs } from 'node:util';
import { UsageError } from './messages.ts';

type Flags = Record<string, { type: 'string' | 'boolean' }>;

/** Splits a command's arguments, and refuses any option that is not one of `flags`. */
export function readFlags<Known extends Flags>(command: string, args: string[], flags: Known) {
  // Strict mode's messages run over several lines, so the flags are checked here.
  const { values, positionals, tokens } = parseArgs({
    args,
    options: flags as Flags,
    strict: false,
    tokens: true,
  });
  const seeHelp = `See ringwalk ${command} --help.`;
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value } = token;
    if (!Object.hasOwn(flags, name)) {
      throw new UsageError(`There is no option ${rawName}. ${seeHelp}`);
    }
    const needsValue = flags[name].type === 'string';
    if (needsValue !== (value !== undefined)) {
      throw new UsageError(`${rawName} ${needsValue ? 'needs a' : 'takes no'} value. ${seeHelp}`);
    }
  }
  return { values: values as Partial<Record<keyof Known, string | boolean>>, positionals };
}
