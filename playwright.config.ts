import { defineConfig } from '@playwright/test'

export default defineConfig({
  testMatch: '*.spec.ts',
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  // The app has threads of its own, and windows on one display compete for the focus.
  workers: 1,
  projects: [
    { name: 'app', testDir: 'tests/e2e' },
    { name: 'packages', testDir: 'tests/packages', timeout: 300_000 },
  ],
})
