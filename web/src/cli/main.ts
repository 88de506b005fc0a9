#!/usr/bin/env node
import { version } from '../../../package.json';
import { messageOf, RingwalkError } from '../engine/errors.ts';
import { HELP, readArguments, UsageError } from './arguments.ts';
import { printMessage, solve } from './solve.ts';

const BAD_INPUT = 2;
const FAILURE = 1;

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // The program that reads our output has closed the pipe, as `head` does. That is no failure.
  if (error.code === 'EPIPE') process.exit(0);
  printMessage(`Cannot write the answer: ${error.message}`);
  process.exit(FAILURE);
});
// The answer is still printed if standard error is closed.
process.stderr.on('error', () => {});

try {
  const request = readArguments(process.argv.slice(2));
  if (request === 'help') process.stdout.write(HELP);
  else if (request === 'version') process.stdout.write(`${version}\n`);
  else await solve(request);
} catch (error) {
  printMessage(messageOf(error));
  const isBadInput = error instanceof UsageError || error instanceof RingwalkError;
  process.exitCode = isBadInput ? BAD_INPUT : FAILURE;
}
