import { fetchRuntimeFiles } from '../../run/download.ts';
import { serve } from '../../run/sandbox-worker.ts';
import { python } from './language.ts';
import { PythonRuntime } from './runtime.ts';

serve(python, async (location, onDownload) => {
  if (!location) throw new Error('the page did not say where Python is');
  const files = await fetchRuntimeFiles(location, onDownload);
  // Pyodide asks for its files by itself. They are here already.
  self.fetch = async (address) => new Response(files.get(String(address)));
  const { loadPyodide }: typeof import('pyodide') = await import(
    /* @vite-ignore */ `${location.folder}pyodide.mjs`
  );
  const ignore = () => {};
  const streams = { stdin: () => null, stdout: ignore, stderr: ignore };
  const pyodide = await loadPyodide({ indexURL: location.folder, ...streams });
  const packages = await files.get(`${location.folder}python-packages.json`)?.text();
  files.clear();
  return new PythonRuntime(pyodide, JSON.parse(packages ?? '{}'));
});
