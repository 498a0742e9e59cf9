import { defineConfig } from 'vitest/config';

// Timeouts only catch a hang: speed is the benchmark's business.
const shared = { setupFiles: 'test/setup.ts', testTimeout: 600_000, hookTimeout: 600_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...shared,
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/e2e/**'],
          typecheck: {
            enabled: true,
            include: ['test/*.test-d.ts'],
            tsconfig: 'test/tsconfig.json',
          },
        },
      },
      { test: { ...shared, name: 'e2e', include: ['test/e2e/*.test.ts'] } },
    ],
  },
});
