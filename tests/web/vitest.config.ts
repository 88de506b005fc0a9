import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: `${import.meta.dirname}/../..`,
  test: {
    include: ['tests/web/**/*.test.{ts,js}'],
    // Vitest leaves one core free by default, which on two cores is half the machine.
    maxWorkers: '100%',
    // A guard against hanging, not a measure of speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Node loads what is already built, and far faster than Vite transforms it.
    server: { deps: { external: [/[/\\](\.build|dist)[/\\]/] } },
  },
});
