import { defineConfig } from 'vitest/config';

// Timeouts only catch a hang: speed is the benchmark's business.
const shared = { setupFiles: 'test/setup.ts', testTimeout: 600_000, hookTimeout: 600_000 };

export default defineConfig({
  test: {
    // The default leaves a core idle, which on two cores doubles the wait.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          ...shared,
          name: 'unit',
          // Otherwise each file would load the library again, which takes longer than most tests.
          isolate: false,
          include: ['test/**/*.test.ts'],
          exclude: ['test/e2e/**'],
          typecheck: {
            enabled: true,
            include: ['test/**/*.test-d.ts'],
            tsconfig: 'test/tsconfig.json',
          },
        },
      },
      { test: { ...shared, name: 'e2e', fileParallelism: false, include: ['test/e2e/*.test.ts'] } },
      {
        test: {
          ...shared,
          name: 'firefox',
          fileParallelism: false,
          // What differs between browsers: layout, input, workers and storage events.
          include: ['test/e2e/{web-*,site}.test.ts'],
          env: { TEST_BROWSER: 'firefox' },
        },
      },
    ],
  },
});
