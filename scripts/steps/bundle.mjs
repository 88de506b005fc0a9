import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildDir, packageDir, root } from '../lib/paths.mjs';
import { runTool, step } from '../lib/process.mjs';
import { once } from '../lib/tasks.mjs';
import { writeClangPaths } from '../toolchain/clang.mjs';
import { emscriptenSetting } from '../toolchain/emscripten.mjs';
import { writePythonPackages } from '../toolchain/python-packages.mjs';

/** Tells web/plugins/licenses.ts where to read the licences of Emscripten's runtime. */
const writeEmscriptenRoot = once(async () =>
  writeFileSync(join(buildDir, 'emscripten-root.txt'), await emscriptenSetting('EMSCRIPTEN_ROOT')),
);

/** @param {string} config */
async function vite(config) {
  await writeEmscriptenRoot();
  return runTool('vite', ['build', '--config', join(root, 'web', config), '--logLevel', 'warn']);
}

export function bundleWidget() {
  return step('Bundling the widget', () => vite('vite.widget.config.ts'));
}

export function bundlePackage() {
  return step('Bundling the package', async () => {
    await writePythonPackages();
    await vite('vite.package.config.ts');
    await runTool('tsc', ['--project', 'web/tsconfig.package.json']);
    await runTool('tsc', ['--project', 'web/tsconfig.widget.json']);
    cpSync(join(buildDir, 'widget'), packageDir, { recursive: true });
  });
}

export function bundleSite() {
  return step('Bundling the site', async () => {
    await writePythonPackages();
    await writeClangPaths();
    await vite('vite.config.ts');
  });
}
