// C++ on the machine's own compiler. harness/host-native.h is the other side.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Child, failureOf } from '../../native/child.ts';
import { findTool, MissingTool } from '../../native/tools.ts';
import type { CreateNativeRuntime, Workspace } from '../../native/workspace.ts';
import { type Backend, harnessWith, type Program, type Reply } from './backend.ts';
import { errorIn } from './compile-errors.ts';
import host from './harness/host-native.h?raw';
import { cpp } from './language.ts';
import prelude from './prelude.h?raw';
import { CppRuntime } from './runtime.ts';
import { forNative } from './source/for-native.ts';

const ADVICE = 'To check C++, install g++ 10 or later, or clang++ 14 or later.';
const HEADER = 'harness.h';
const HEADER_TEXT = prelude.replace('#pragma once', '') + harnessWith(host);
const STACK_MB = 256;
/** Milliseconds past the harness's own timer, for a solution that sleeps or ignores it. */
const GRACE = 1000;
/** In other locales, the messages are translated and their quotes are curly. */
const TOOL = { env: { LC_ALL: 'C' }, memoryMb: 4096 };

const COMMON = [
  ...['-w', '-fno-delete-null-pointer-checks', '-fsigned-char', '-fdiagnostics-color=never'],
  `-DRINGWALK_STACK_SIZE=${STACK_MB * 2 ** 20}`,
];
const CHECKS = 'bool,integer-divide-by-zero,return,signed-integer-overflow';
const GCC = [
  `-fsanitize=bounds,${CHECKS}`,
  '-Wno-narrowing',
  '-ftrack-macro-expansion=0',
  '-fno-diagnostics-show-caret',
];
const CLANG = [
  `-fsanitize=array-bounds,${CHECKS}`,
  '-Wno-c++11-narrowing',
  '-ferror-limit=0',
  '-fno-caret-diagnostics',
  '-fpch-instantiate-templates',
];
/** What an older compiler may lack, the newest first. */
const VERSIONS = [['-std=gnu++2b', '-ftrivial-auto-var-init=pattern'], ['-std=gnu++2a']];

export const createRuntime: CreateNativeRuntime = (workspace) =>
  createRuntimeOn(workspace, [process.env.CXX, 'g++', 'clang++']);

/** Uses the first of these compilers that the machine has. */
export async function createRuntimeOn(workspace: Workspace, compilers: (string | undefined)[]) {
  if (process.platform === 'win32') throw new MissingTool('To check C++ on Windows, use WSL.');
  const compiler = findTool(compilers, ADVICE);
  const folder = await workspace.shared('cpp', (empty) =>
    precompileHeader(workspace, compiler, empty),
  );
  const flags = JSON.parse(readFileSync(join(folder, 'flags.json'), 'utf8'));
  return new CppRuntime(new NativeBackend(workspace, compiler, flags, join(folder, HEADER)));
}

/** Leaves in the folder the precompiled prelude and harness, and the flags that go with them. */
async function precompileHeader(workspace: Workspace, compiler: string, folder: string) {
  const header = join(folder, HEADER);
  writeFileSync(header, HEADER_TEXT);
  // On macOS, g++ is Clang.
  const isClang = /clang/i.test((await workspace.run(compiler, ['--version'])).output);
  const made = `${header}.${isClang ? 'pch' : 'gch'}`;
  let messages = '';
  for (const version of VERSIONS) {
    const flags = [...version, ...COMMON, ...(isClang ? CLANG : GCC)];
    const run = await workspace.run(
      compiler,
      [...flags, '-x', 'c++-header', header, '-o', made],
      TOOL,
    );
    if (run.succeeded) {
      writeFileSync(join(folder, 'flags.json'), JSON.stringify(flags));
      return;
    }
    messages = run.output;
  }
  throw new MissingTool(`${ADVICE} ${compiler} said: ${errorIn(messages).message.split('\n')[0]}`);
}

class NativeBackend implements Backend {
  readonly canCatch = true;
  readonly adapt = forNative;
  readonly #workspace: Workspace;
  readonly #compiler: string;
  readonly #flags: string[];
  readonly #header: string;
  #built = 0;
  #running: { path: string; child: Child; isStarted: boolean } | undefined;

  constructor(workspace: Workspace, compiler: string, flags: string[], header: string) {
    this.#workspace = workspace;
    this.#compiler = compiler;
    this.#flags = flags;
    this.#header = header;
  }

  async build(text: string, isOptimised = false): Promise<Program | string> {
    // A precompiled header suits only the level of optimisation that it was made with.
    const source = this.#workspace.write('program.cpp', isOptimised ? HEADER_TEXT + text : text);
    const level = isOptimised ? ['-O1'] : ['-include', this.#header];
    const path = join(this.#workspace.folder, `program-${this.#built++}`);
    // Linking is a step of its own, because with -fsanitize it would ask for the sanitizer's library.
    const steps = [
      [...this.#flags, ...level, '-c', source, '-o', 'program.o'],
      ['program.o', '-o', path],
    ];
    for (const args of steps) {
      const { succeeded, ending, output } = await this.#workspace.run(this.#compiler, args, TOOL);
      if (ending.kind !== 'exit') return `${output}\nerror: the compiler ran out of time or memory`;
      if (!succeeded) return output;
    }
    return { start: () => this.#start(path), request: (line, limit) => this.#request(line, limit) };
  }

  now(): number {
    return this.#workspace.now();
  }

  takeOutput(): string {
    return this.#running?.child.takeOutput() ?? '';
  }

  async #start(path: string): Promise<Reply> {
    if (this.#running?.path !== path) await this.#running?.child.kill();
    else if (this.#running.isStarted) await this.#request('stop');
    if (!this.#running || this.#running.child.ending) {
      const child = this.#workspace.start(path, [], { stackMb: STACK_MB });
      this.#running = { path, child, isStarted: false };
    }
    return this.#request('start');
  }

  async #request(line: string, timeLimit = cpp.callLimit): Promise<Reply> {
    const running = this.#running;
    if (!running) throw new Error('No program has been started.');
    const sent = await running.child.request(line, timeLimit + GRACE);
    const reply: Reply =
      typeof sent === 'string' ? JSON.parse(sent) : { kind: 'ended', failure: failureOf(sent) };
    running.isStarted = reply.kind === 'ready' || reply.kind === 'answer';
    return reply;
  }
}
