#!/usr/bin/env node
import { version } from '../../../package.json';
import { messageOf, RingwalkError, shown } from '../engine/errors.ts';
import { printMessage, UsageError } from './messages.ts';

const BAD_INPUT = 2;
const FAILURE = 1;

interface Command {
  HELP: string;
  run(args: string[]): Promise<void>;
}

/** Each is loaded only when it is asked for. */
const COMMANDS: Record<string, () => Promise<Command>> = {
  solve: () => import('./solve/command.ts'),
  check: () => import('./check/command.ts'),
};

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // The program that reads our output has closed the pipe, as `head` does. That is no failure.
  if (error.code === 'EPIPE') process.exit();
  printMessage(`Cannot write the answer: ${error.message}`);
  process.exit(FAILURE);
});
// The answer is still printed if standard error is closed.
process.stderr.on('error', () => {});

try {
  await main(process.argv.slice(2));
} catch (error) {
  printMessage(messageOf(error));
  const isBadInput = error instanceof UsageError || error instanceof RingwalkError;
  process.exitCode = isBadInput ? BAD_INPUT : FAILURE;
}

async function main(args: string[]): Promise<void> {
  const options = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const words = args.filter((word) => !word.startsWith('-'));
  // Options may stand before the command, so their values are among these words.
  const name = words.find((word) => Object.hasOwn(COMMANDS, word));
  if (options.includes('--help') || options.includes('-h') || words[0] === 'help') {
    const loaders = name ? [COMMANDS[name]] : Object.values(COMMANDS);
    const commands = await Promise.all(loaders.map((load) => load()));
    process.stdout.write(commands.map(({ HELP }) => HELP).join('\n'));
  } else if (options.includes('--version') || options.includes('-v')) {
    process.stdout.write(`${version}\n`);
  } else if (name) {
    await (await COMMANDS[name]()).run(args.toSpliced(args.indexOf(name), 1));
  } else {
    const [word] = words;
    const problem = word ? `There is no command ${shown(word)}` : 'No command was given';
    const names = Object.keys(COMMANDS).join(' or ');
    throw new UsageError(`${problem}. Use ${names}. See ringwalk --help.`);
  }
}
