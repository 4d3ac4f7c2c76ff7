import { defineConfig } from 'vitest/config';

const project = (name, include, more) => ({
  test: { name, include, testTimeout: 120_000, hookTimeout: 180_000, ...more },
});

export default defineConfig({
  test: {
    projects: [
      project('unit', ['test/{engine,node,cli,extension,webview,docs,scripts,format-1}/**/*.test.ts'], {
        globalSetup: ['test/support/scratch.ts'],
        setupFiles: ['test/support/seed.ts'],
      }),
      project('browser', ['test/browser/*.test.ts'], { fileParallelism: false, expect: { poll: { timeout: 10_000 } } }),
      project('editor', ['test/editor/*.test.ts'], { fileParallelism: false, expect: { poll: { timeout: 30_000 } } }),
    ],
  },
});
