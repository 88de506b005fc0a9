import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildDir, packageDir, root, siteDir, wasmBuildDir } from '../lib/paths.mjs';
import { runTool, step } from '../lib/process.mjs';
import { digest, digestOfFiles, unlessBuilt } from '../lib/stamp.mjs';
import { once } from '../lib/tasks.mjs';
import { writeClangPaths } from '../toolchain/clang.mjs';
import { emscriptenSetting } from '../toolchain/emscripten.mjs';
import { writePythonPackages } from '../toolchain/python-packages.mjs';
import { writePythonLibrary } from './python-library.mjs';

/** Tells web/plugins/licenses.ts where to read the licences of Emscripten's runtime. */
const writeEmscriptenRoot = once(async () =>
  writeFileSync(join(buildDir, 'emscripten-root.txt'), await emscriptenSetting('EMSCRIPTEN_ROOT')),
);

const widgetDir = join(buildDir, 'widget');

/** What every bundle is made from. The lock file stands for the npm packages. */
const SOURCES = ['web', 'scripts/steps/bundle.mjs', 'package.json', 'package-lock.json', 'LICENSE'];

/**
 * Does `work`, unless neither what it reads nor what it wrote has changed since it last ran.
 * @param {string} name
 * @param {{ output: string, built?: string[], setting?: string }} files `built` names what else it
 *   reads in the build folder.
 * @param {() => Promise<unknown>} work
 */
async function bundle(name, { output, built = [], setting = '' }, work) {
  await writeEmscriptenRoot();
  const modules = readdirSync(wasmBuildDir).filter((file) => /\.(mjs|d\.ts)$/.test(file));
  const inputs = digestOfFiles(
    ...SOURCES.map((path) => join(root, path)),
    ...modules.map((file) => join(wasmBuildDir, file)),
    ...['emscripten-root.txt', ...built].map((path) => join(buildDir, path)),
  );
  await unlessBuilt(join(buildDir, `${name}.stamp`), digest(inputs, setting), output, () =>
    step(`Bundling the ${name}`, work),
  );
}

/** @param {string} config */
function vite(config) {
  return runTool('vite', ['build', '--config', join(root, 'web', config), '--logLevel', 'warn']);
}

export function bundleWidget() {
  return bundle('widget', { output: widgetDir }, () => vite('vite.widget.config.ts'));
}

export async function bundlePackage() {
  await writePythonPackages();
  const built = ['widget', 'python-packages.json'];
  await bundle('package', { output: packageDir, built }, async () => {
    await vite('vite.package.config.ts');
    await runTool('tsc', ['--project', 'web/tsconfig.package.json']);
    await runTool('tsc', ['--project', 'web/tsconfig.widget.json']);
    cpSync(widgetDir, packageDir, { recursive: true });
  });
}

export async function bundleSite() {
  await writePythonPackages();
  await writePythonLibrary();
  await writeClangPaths();
  const built = [
    'widget',
    'python-packages.json',
    'python_stdlib_compiled.zip',
    'clang-parts.json',
  ];
  const setting = process.env.RINGWALK_SITE_URL;
  await bundle('site', { output: siteDir, built, setting }, () => vite('vite.config.ts'));
}
