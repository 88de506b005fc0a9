// npm test -- [STAGE...]

import { join } from 'node:path';
import { nativeBuildDir } from './lib/paths.mjs';
import { main, run, runTool, step, toolPath } from './lib/process.mjs';
import { runStages } from './lib/stages.mjs';
import { chosenTasks } from './lib/tasks.mjs';
import { buildNative } from './steps/cmake.mjs';
import { clangFormat, clangTidy } from './steps/cpp-style.mjs';
import { targets } from './steps/targets.mjs';
import { lintWorkflows } from './steps/workflows.mjs';
import { ensureBrowsers } from './toolchain/browsers.mjs';
import { ensureTestBrowser } from './toolchain/chromium.mjs';
import { ensureClang } from './toolchain/clang.mjs';
import { ensureJdk } from './toolchain/java.mjs';
import { ensureCompiler } from './toolchain/native.mjs';
import { ensureRecentNode } from './toolchain/node.mjs';
import { ensurePackages } from './toolchain/packages.mjs';

const TYPESCRIPT_PROJECTS = ['web', 'web/tsconfig.sw.json', 'scripts'];

// Stages start in this order. The longest comes first, so that it does not run alone at the end.
// The next two need no WebAssembly, and so have work to do while the first one builds it.
const defaultStages = {
  async e2e() {
    await targets.package();
    await targets.site();
    const env = { RINGWALK_CHROMIUM: await ensureTestBrowser(), ...(await ensureJdk()) };
    await step('Playwright', () =>
      runTool('playwright', ['test', '--config', 'tests/e2e'], { env }),
    );
  },
  async style() {
    await ensurePackages();
    await step('Biome', () => runTool('biome', ['check', '--error-on-warnings']));
    await step('clang-format', () => clangFormat('check'));
    await step('actionlint', lintWorkflows);
  },
  async cpp() {
    await step('Catch2, under the sanitizers', async () => {
      await buildNative();
      await run(join(nativeBuildDir, 'tests', 'cpp', 'ringwalk_tests'), []);
    });
  },
  async types() {
    await targets.package();
    await step('Type check', async () => {
      for (const project of TYPESCRIPT_PROJECTS) await runTool('tsc', ['--project', project]);
    });
  },
  async web() {
    await targets.package();
    await ensureClang();
    // The tests compile and run the C++ and Java listings too.
    const env = { CXX: (await ensureCompiler()).compiler, ...(await ensureJdk()) };
    const node = await ensureRecentNode();
    const vitest = [toolPath('vitest'), 'run', '--config', 'tests/web/vitest.config.ts'];
    await step('Vitest', () => run(node, vitest, { env }));
  },
  async tidy() {
    // clang-tidy reads Emscripten's headers, which the first WebAssembly build unpacks.
    await targets.wasm();
    await step('clang-tidy', clangTidy);
  },
};

/** Runs only when it is named, because it installs two more browsers. */
async function browsers() {
  await targets.site();
  const { env, xvfbRun } = await ensureBrowsers();
  const vitest = [toolPath('vitest'), 'run', '--config', 'tests/browsers/vitest.config.ts'];
  const screen = ['--auto-servernum', '--server-args=-screen 0 1600x1200x24'];
  await step('Firefox and WebKit', () => run(xvfbRun, [...screen, ...vitest], { env }));
}

await main(() => {
  const chosen = chosenTasks({ ...defaultStages, browsers }, Object.keys(defaultStages));
  if (chosen.length > 1) return runStages(chosen);
  // A stage that runs alone shows its output as it comes.
  const [[, task]] = chosen;
  return task();
});
