import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{runtime,harness,bundle,scripts,docs}/**/*.test.ts'],
    // Most tests drive real processes, and wait for events. These limits only end one that has hung.
    testTimeout: 900_000,
    hookTimeout: 300_000,
    maxWorkers: 2,
  },
});
