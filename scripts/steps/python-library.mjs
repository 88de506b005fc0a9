// Pyodide's standard library is source alone, and compiling the modules that it imports as it
// starts takes half of that start. So the site ships a copy in which those modules are bytecode.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildDir } from '../lib/paths.mjs';
import { step } from '../lib/process.mjs';
import { digest, unlessBuilt } from '../lib/stamp.mjs';

/** web/plugins/language-files.ts copies this file into the site. */
const OUTPUT = join(buildDir, 'python_stdlib_compiled.zip');

const REPACK = `
import importlib.util, marshal, sys, zipfile

imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
path = next(path for path in sys.path if path.endswith(".zip"))
with zipfile.ZipFile(path) as source, zipfile.ZipFile("/compiled.zip", "w") as target:
    for entry in source.infolist():
        content = source.read(entry)
        name = f"{path}/{entry.filename}"
        if name in imported:
            # The rest of the header is for telling whether the source has changed, and there is none.
            header = importlib.util.MAGIC_NUMBER + bytes(12)
            content = header + marshal.dumps(compile(content, name, "exec", dont_inherit=True))
            entry.filename += "c"
        target.writestr(entry, content, compresslevel=9)
`;

export async function writePythonLibrary() {
  const { loadPyodide, version } = await import('pyodide');
  const key = digest(version, readFileSync(new URL(import.meta.url)));
  await unlessBuilt(`${OUTPUT}.stamp`, key, OUTPUT, () =>
    step("Compiling Python's standard library", async () => {
      const python = await loadPyodide({ env: { PYTHONHASHSEED: '0' } });
      python.runPython(REPACK);
      writeFileSync(OUTPUT, python.FS.readFile('/compiled.zip'));
    }),
  );
}
