// The worker's side of a Sandbox.

import { expose } from 'comlink';
import type { Input } from '../../problems/input.ts';
import type { Language, Runtime } from '../languages/language.ts';
import type { TraceRequest } from '../trace/recording.ts';
import { fetchRuntimeFiles, type RuntimeFiles } from './download.ts';
import { LocalRunner } from './local-runner.ts';
import type { CallResult, Submission } from './results.ts';

/** What the worker tells the page in the middle of a task. */
export type SandboxNotice =
  | { notice: 'download'; loaded: number; total: number }
  | { notice: 'keep'; value: unknown }
  | { notice: 'compiling' }
  | { notice: 'compiled'; time: number }
  /** Each result is sent at once, so that the page knows which grid hung if it ends the worker. */
  | { notice: 'result'; result: CallResult };

/** What the page does for a language's worker. */
export interface WorkerHost {
  /** The language's files by address, and the address of their folder. */
  download(): Promise<{ folder: string; files: Map<string, Blob> }>;
  /** Calls `prepare` in the first worker only. The workers that replace it are given its result. */
  once<T>(prepare: () => Promise<T>): Promise<T>;
  /** Runs `compile` under the language's compile limit, in place of the solution's time limit. */
  compiling<T>(compile: () => T): T;
}

type CreateRuntime = (host: WorkerHost) => Promise<Runtime> | Runtime;
type Notify = (notice: SandboxNotice) => void;

export type SandboxTasks = ReturnType<typeof tasksFor>;

/** A solution has no use for the network, the site's storage or the worker's own controls. */
const WITHHELD = [
  'fetch',
  'XMLHttpRequest',
  'WebSocket',
  'WebSocketStream',
  'WebTransport',
  'EventSource',
  'Worker',
  'BroadcastChannel',
  'importScripts',
  'caches',
  'indexedDB',
  'postMessage',
  'close',
];

/** Makes this worker run one language for a Sandbox. */
export function serve(language: Language, createRuntime: CreateRuntime): void {
  // These are bound now, because postMessage is taken out of the scope before any code runs.
  const endpoint = {
    postMessage: self.postMessage.bind(self) as (message: unknown) => void,
    addEventListener: self.addEventListener.bind(self),
    removeEventListener: self.removeEventListener.bind(self),
  };
  expose(tasksFor(language, createRuntime, endpoint.postMessage), endpoint);
  // What the user's timers and promises throw later is no part of any answer.
  self.addEventListener('error', (event) => event.preventDefault());
  self.addEventListener('unhandledrejection', (event) => event.preventDefault());
}

function tasksFor(language: Language, createRuntime: CreateRuntime, notify: Notify) {
  let runtime: Runtime;
  let runner: LocalRunner;
  const reply = <T>(value: T) => ({ value, broken: runtime.broken });
  return {
    async start(location: RuntimeFiles | undefined, kept: unknown) {
      runtime = await createRuntime(createHost(location, kept, notify));
      runner = new LocalRunner(language, runtime);
      withholdGlobals();
    },
    definitions: async (code: string) => reply(await runner.definitions(code)),
    precompile: async (codes: string[]) => reply(await runner.precompile(codes)),
    load: async (submission: Submission) => reply(await runner.load(submission)),
    trace: async (request: TraceRequest) => reply(await runner.trace(request)),
    async call(inputs: Input[], turnLimit?: number) {
      const results = await runner.call(inputs, turnLimit, (result) =>
        notify({ notice: 'result', result }),
      );
      return reply(results.length);
    },
  };
}

function createHost(location: RuntimeFiles | undefined, kept: unknown, notify: Notify): WorkerHost {
  return {
    async download() {
      if (!location) throw new Error('the page did not say where its files are');
      const files = await fetchRuntimeFiles(location, (loaded, total) =>
        notify({ notice: 'download', loaded, total }),
      );
      return { folder: location.folder, files };
    },
    async once<T>(prepare: () => Promise<T>) {
      if (kept) return kept as T;
      const value = await prepare();
      notify({ notice: 'keep', value });
      return value;
    },
    compiling(compile) {
      notify({ notice: 'compiling' });
      const began = Date.now();
      try {
        return compile();
      } finally {
        notify({ notice: 'compiled', time: Date.now() - began });
      }
    },
  };
}

function withholdGlobals(): void {
  for (let scope: object | null = self; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of WITHHELD) Reflect.deleteProperty(scope, name);
  }
}
