import { spawnSync } from 'node:child_process'
import { expect, test } from '@playwright/test'

const PARSE_ALL = `
  const files = fs.globSync('out/main/**/*.js')
  for (const file of files) new vm.SourceTextModule(fs.readFileSync(file, 'utf8'), { identifier: file })
  console.log(String(files.length))`

// Unit tests run the sources, so a chunk that the bundler has broken would otherwise fail only at its first use.
test('every chunk that the main process may load is valid JavaScript', () => {
  const flags = ['--experimental-vm-modules', '--no-warnings']
  const { stdout, stderr } = spawnSync(process.execPath, [...flags, '-e', PARSE_ALL], { encoding: 'utf8' })
  expect(stderr).toBe('')
  expect(parseInt(stdout)).toBeGreaterThan(3)
})
