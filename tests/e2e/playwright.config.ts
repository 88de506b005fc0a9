import { defineConfig } from '@playwright/test';
import { findTestBrowser } from '../../scripts/toolchain/chromium.mjs';

/** A page lives for seconds here, so V8 optimises only its hottest code, and collects less often. */
const V8_FLAGS = [
  '--wasm-tiering-budget=400000000',
  '--no-wasm-inlining',
  '--no-wasm-loop-unrolling',
  '--invocation-count-for-maglev=3000',
  '--invocation-count-for-turbofan=30000',
  '--min-semi-space-size=32',
  '--initial-old-space-size=512',
  '--no-flush-bytecode',
];

// No test watches the service worker's requests, and it makes over a hundred at each installation.
process.env.PLAYWRIGHT_DISABLE_SERVICE_WORKER_NETWORK = '1';

export default defineConfig({
  outputDir: '../../.build/e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  // Guards against hanging, not measures of speed.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    // Drawing each button's fade and the progress bar's sweep is slow. See WITH_MOTION.
    reducedMotion: 'reduce',
    // Precaching the whole site for each test is slow. Tests of the offline app allow it.
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: findTestBrowser(),
      args: [`--js-flags=${V8_FLAGS.join(' ')}`],
    },
  },
});
