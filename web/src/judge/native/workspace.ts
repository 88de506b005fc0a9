import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Runtime } from '../languages/language.ts';
import { Child, type ChildOptions, type Ending } from './child.ts';

/** How a language runs on this machine: `native.ts` in its folder exports one as `createRuntime`. */
export type CreateNativeRuntime = (workspace: Workspace) => Promise<Runtime> | Runtime;

/** Enough of a compiler's messages to find the first error in. */
const TOOL_OUTPUT = 2 ** 20;
/** Milliseconds to wait for another workspace to make a shared folder, and between two looks. */
const SHARED_WAIT = 300_000;
const SHARED_INTERVAL = 50;

/** One solution's scratch folder and processes. Closing it leaves nothing of either. */
export class Workspace {
  readonly folder: string;
  readonly #sharedFolder: string;
  readonly #children: Child[] = [];
  #isClosed = false;

  /** Workspaces with one `parent` have the same shared folders, which go when the caller removes it. */
  constructor(parent?: string) {
    this.folder = mkdtempSync(join(parent ?? tmpdir(), 'ringwalk-'));
    this.#sharedFolder = join(parent ?? this.folder, 'shared');
  }

  /** A clock in milliseconds that counts work done here and in the children, and not other load. */
  readonly now = (): number => {
    const { user, system } = process.cpuUsage();
    return this.#children.reduce((sum, { time }) => sum + time, (user + system) / 1000);
  };

  /** Writes a file in the folder, and returns its full path. */
  write(name: string, content: string | Uint8Array): string {
    this.#requireOpen();
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  }

  /** Starts a program in the folder. */
  start(program: string, args: string[], options: ChildOptions = {}): Child {
    this.#requireOpen();
    const child = new Child(program, args, this.folder, options);
    this.#children.push(child);
    return child;
  }

  /** Runs a tool, such as a compiler, to its end. */
  async run(
    program: string,
    args: string[],
    { timeLimit = 60_000, ...options }: ChildOptions & { timeLimit?: number } = {},
  ): Promise<{ succeeded: boolean; ending: Ending; output: string }> {
    const child = this.start(program, args, { keptOutput: TOOL_OUTPUT, ...options });
    const ending = await child.finish(timeLimit);
    const succeeded = ending.kind === 'exit' && ending.code === 0;
    return { succeeded, ending, output: child.takeOutput() };
  }

  /**
   * A folder that is filled once for all the solutions, by whichever asks first: for a precompiled
   * header, say. If `fill` throws, the next to ask tries again.
   */
  async shared(name: string, fill: (folder: string) => Promise<void>): Promise<string> {
    this.#requireOpen();
    const folder = join(this.#sharedFolder, name);
    const done = `${folder}.done`;
    mkdirSync(this.#sharedFolder, { recursive: true });
    for (let waited = 0; !existsSync(done); waited += SHARED_INTERVAL) {
      if (claim(folder) || waited > SHARED_WAIT) {
        try {
          await fill(folder);
        } catch (error) {
          removeFolder(folder);
          throw error;
        }
        writeFileSync(done, '');
      } else {
        await sleep(SHARED_INTERVAL);
      }
    }
    return folder;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.#children.map((child) => child.kill()));
    removeFolder(this.folder);
  }

  /** A runtime takes the closing for a crash of its process, and would start another. */
  #requireOpen(): void {
    if (this.#isClosed) throw new Error('The workspace is closed.');
  }
}

export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** Making a folder succeeds for only one of the processes that try. */
function claim(folder: string): boolean {
  try {
    mkdirSync(folder);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}
