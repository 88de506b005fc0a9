import { serve } from '../../run/sandbox-worker.ts';
import { python } from './language.ts';
import { PythonRuntime } from './runtime.ts';

serve(python, async ({ download }) => {
  const { folder, files } = await download();
  // Pyodide asks for its files by itself. They are here already.
  self.fetch = async (address) => new Response(files.get(String(address)));
  const { loadPyodide }: typeof import('pyodide') = await import(
    /* @vite-ignore */ `${folder}pyodide.mjs`
  );
  const ignore = () => {};
  const streams = { stdin: () => null, stdout: ignore, stderr: ignore };
  const stdLibURL = `${folder}python_stdlib_compiled.zip`;
  const pyodide = await loadPyodide({ indexURL: folder, stdLibURL, ...streams });
  const packages = await files.get(`${folder}python-packages.json`)?.text();
  files.clear();
  return new PythonRuntime(pyodide, JSON.parse(packages ?? '{}'));
});
