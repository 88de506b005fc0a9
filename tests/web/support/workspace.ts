import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { findOnPath } from '../../../scripts/lib/process.mjs';
import { Workspace } from '../../../web/src/judge/native/workspace.ts';
import { cacheEntry } from './build-cache.js';

/** A workspace whose C++ compiler does not make the same file twice. */
export class CachingWorkspace extends Workspace {
  override async run(program, args, options?) {
    const made = args.includes('-o') && resolve(this.folder, args[args.indexOf('-o') + 1]);
    // Clang's precompiled header works only where it was made.
    if (!made || made.endsWith('.pch')) return super.run(program, args, options);

    // A file counts by its content, since its folder is new each time.
    const inputs = args.map((arg) => {
      const path = resolve(this.folder, arg);
      if (path === made) return '';
      return existsSync(path) ? readFileSync(path) : arg;
    });
    const compiler = findOnPath(program) ?? program;
    const entry = cacheEntry(compiler, `${statSync(compiler).mtimeMs}`, ...inputs);
    const kept = entry.read();
    if (kept?.file) writeFileSync(made, kept.file, { mode: 0o755 });
    if (kept) return kept.result;

    const result = await super.run(program, args, options);
    if (result.succeeded) entry.write({ result, file: readFileSync(made) });
    // A failure with no line to blame may be the machine's.
    else if (/:\d+: error: /.test(result.output)) entry.write({ result });
    return result;
  }
}
