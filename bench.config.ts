/** Bundles the benchmarks as the app is bundled, so that they time the same code. */
import { defineConfig } from 'vite'
import manifest from './package.json' with { type: 'json' }

export default defineConfig({
  logLevel: 'error',
  ssr: { noExternal: true, external: [...Object.keys(manifest.dependencies), '@playwright/test'] },
  build: { ssr: 'tests/benchmarks/run.ts', outDir: 'out/bench', target: 'node22' },
})
