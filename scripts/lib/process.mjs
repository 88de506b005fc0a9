import { AsyncLocalStorage } from 'node:async_hooks';
import { spawn, spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { root } from './paths.mjs';

/** A failure whose message is all that the user needs: it is shown without a stack. */
export class StepError extends Error {}

/**
 * Set while stages run side by side. `log` is the open file that takes the stage's programs' output.
 * @type {AsyncLocalStorage<{ name: string, log: number }>}
 */
export const currentStage = new AsyncLocalStorage();

/** @typedef {{ env?: NodeJS.ProcessEnv, cwd?: string, advice?: string }} RunOptions */

/**
 * Runs a program with its output shown, or logged if it is part of a stage. `advice` is added to
 * the message if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {RunOptions} [options]
 * @returns {Promise<void>}
 */
export function run(program, args, { env, cwd = root, advice } = {}) {
  const output = currentStage.getStore()?.log ?? 'inherit';
  return new Promise((resolve, reject) => {
    /** @param {string} what */
    const fail = (what) =>
      reject(new StepError([`${basename(program)} ${what}.`, advice].join(' ').trim()));
    spawn(program, args, {
      cwd,
      env: { ...process.env, ...env },
      stdio: ['ignore', output, output],
    })
      .on('error', (error) => fail(`could not be started (${error.message})`))
      .on('exit', (code, signal) => (code === 0 ? resolve() : fail(`failed (${signal ?? code})`)));
  });
}

/**
 * Runs a command that one of the project's npm packages provides.
 * @param {string} name
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function runTool(name, args, options) {
  return run(toolPath(name), args, options);
}

/** @param {string} name */
export function toolPath(name) {
  return join(root, 'node_modules', '.bin', name);
}

/**
 * What a program prints, or undefined if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function outputOf(program, args, env) {
  const { status, stdout } = spawnSync(program, args, {
    cwd: root,
    encoding: 'utf8',
    env: { ...process.env, ...env },
  });
  return status === 0 ? stdout : undefined;
}

/**
 * Whether a program runs, and `--version` says that it is this version or a later one.
 * @param {string} program
 * @param {string} oldest
 */
export function hasVersion(program, oldest) {
  const version = outputOf(program, ['--version'])?.match(/\d+(\.\d+)*/)?.[0];
  return version !== undefined && version.localeCompare(oldest, 'en', { numeric: true }) >= 0;
}

/**
 * The full path of the first of these programs that is on PATH.
 * @param {string[]} names
 */
export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

/** @param {string} path */
export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** @param {string[]} folders */
export function pathStartingWith(...folders) {
  return [...folders, process.env.PATH].join(delimiter);
}

const HEARTBEAT_MS = 20_000;

/** Starts a clock, and gives a function that reads it as text, such as "12 s". */
export function stopwatch() {
  const began = Date.now();
  return () => `${Math.round((Date.now() - began) / 1000)} s`;
}

/**
 * Announces a step, shows that it is alive while it runs, and says how long it took.
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} work
 */
export async function step(name, work) {
  const stage = currentStage.getStore();
  const title = stage ? `[${stage.name}] ${name}` : name;
  const elapsed = stopwatch();
  console.log(`▸ ${title}`);
  const heartbeat = setInterval(() => console.log(`  … ${title}: ${elapsed()}`), HEARTBEAT_MS);
  try {
    const result = await work();
    console.log(`✓ ${title} (${elapsed()})`);
    return result;
  } finally {
    clearInterval(heartbeat);
  }
}

/**
 * Runs a script, and turns a StepError into its message and exit code 1.
 * @param {() => Promise<unknown>} script
 */
export async function main(script) {
  try {
    await script();
  } catch (error) {
    if (!(error instanceof StepError)) throw error;
    console.error(`✗ ${error.message}`);
    process.exitCode = 1;
  }
}
