import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: `${import.meta.dirname}/../..`,
  test: {
    // The same journeys run once in each browser.
    projects: ['firefox', 'webkit'].map((name) => ({
      test: {
        name,
        include: ['tests/browsers/*.test.ts'],
        provide: { browserName: name },
        // These guard against hanging, and do not measure speed.
        testTimeout: 600_000,
        hookTimeout: 120_000,
        expect: { poll: { timeout: 180_000, interval: 500 } },
      },
    })),
    reporters: 'verbose',
  },
});
