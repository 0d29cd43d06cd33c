import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { expect, test } from '@playwright/test'

test('the app is packaged, with the licences of what it carries', () => {
  execFileSync(process.execPath, ['scripts/run.js', 'package', '--dir'])
  const notices = readFileSync('dist/THIRD-PARTY-NOTICES.md', 'utf8')
  for (const name of [
    '@vue/runtime-core',
    'echarts',
    'zod',
    'better-sqlite3',
    'piscina',
    '@fontsource-variable/inter',
  ]) {
    expect(notices).toContain(`## ${name} - `)
  }
})
