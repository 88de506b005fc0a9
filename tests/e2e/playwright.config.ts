import { defineConfig } from '@playwright/test';
import { findTestBrowser } from '../../scripts/toolchain/chromium.mjs';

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
    // Precaching the whole site for each test is slow. Tests of the offline app allow it.
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: findTestBrowser(),
      // Python and Clang run too briefly here to repay optimising any but their hottest functions.
      args: ['--js-flags=--wasm-tiering-budget=400000000'],
    },
  },
});
