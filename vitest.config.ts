import { resolve } from 'node:path'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'vitest/config'
import { assemblyPlugin } from './scripts/setup/assembly.js'
import { hasDisplay } from './scripts/setup/display.js'

const MINUTE = 60_000

const ofBuiltApp = {
  globalSetup: 'test/support/global-setup.ts',
  setupFiles: ['test/support/own-display.ts', 'test/support/each-test.ts'],
  hookTimeout: MINUTE,
  expect: { poll: { timeout: 15_000 } },
}

export default defineConfig({
  resolve: { alias: { '@shared': resolve('src-shared') } },
  plugins: [assemblyPlugin],
  test: {
    setupFiles: ['test/support/each-file.ts'],
    projects: [
      {
        extends: true,
        plugins: [svelte({ configFile: false })],
        test: { name: 'unit', include: ['{src-*,test/fuzz}/**/*.test.ts'], testTimeout: MINUTE },
      },
      {
        extends: true,
        test: {
          ...ofBuiltApp,
          name: 'e2e',
          include: ['test/e2e/**/*.test.ts'],
          testTimeout: 2 * MINUTE,
          // On one display, windows take the focus and the clipboard from each other. Virtual ones are one to a file.
          maxWorkers: hasDisplay() ? 1 : 3,
          sequence: { groupOrder: 1 },
        },
      },
      {
        extends: true,
        test: {
          ...ofBuiltApp,
          name: 'slow',
          include: ['test/slow/**/*.test.ts'],
          testTimeout: 30 * MINUTE,
          fileParallelism: false,
        },
      },
    ],
  },
})
