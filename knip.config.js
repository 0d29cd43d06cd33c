export default {
  entry: [
    'src-main/{index,preload,cli}.ts',
    'src-renderer/main.ts',
    'tests/benchmarks/run.ts',
    '*.config.{js,ts}',
  ],
  project: ['{src-*,tests,scripts,bin}/**/*.{js,ts,vue}'],
  ignoreExportsUsedInFile: { interface: true, type: true },
}
