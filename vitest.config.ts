import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{runtime,harness,bundle,scripts,docs}/**/*.test.ts'],
    // A slow test takes minutes or needs another program. The tiers in .ci/tiers run those.
    exclude: ['**/node_modules/**', ...(process.env.SEATRIAL_SLOW ? [] : ['**/*.slow.test.ts'])],
    // Most tests drive real processes, and wait for events. These limits only end one that has hung.
    testTimeout: 900_000,
    hookTimeout: 300_000,
    maxWorkers: 2,
  },
});
