/** The layer rules: imports run one way, from the entry points down to src-shared. */
const LAYERS = {
  desktop: '^src-main/(desktop/|index\\.ts|preload\\.ts)',
  cli: '^src-main/cli(/|\\.ts)',
  workers: '^src-main/workers/',
  services: '^src-main/services/',
  studies: '^src-main/studies/',
  engine: '^src-main/engine/',
  storage: '^src-main/storage/',
  exchange: '^src-main/exchange/',
  disk: '^src-main/disk/',
  renderer: '^src-renderer/',
  shared: '^src-shared/',
}

/** Besides itself and src-shared. */
const MAY_IMPORT = {
  desktop: ['services'],
  cli: ['services'],
  workers: ['services'],
  services: ['studies', 'engine', 'storage', 'exchange', 'disk'],
  studies: ['engine', 'exchange'],
  storage: ['disk'],
  exchange: ['disk'],
}

const layerRules = Object.entries(LAYERS).map(([layer, path]) => ({
  name: `${layer}-imports-downwards`,
  from: { path },
  to: {
    path: '^(src-|tests/|scripts/)',
    pathNot: [layer, 'shared', ...(MAY_IMPORT[layer] ?? [])].map((allowed) => LAYERS[allowed]),
  },
}))

const rules = [
  ...layerRules,
  {
    name: 'no-node-in-pure-code',
    from: { path: [LAYERS.engine, LAYERS.renderer, LAYERS.shared] },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'electron-in-desktop-only',
    from: { pathNot: LAYERS.desktop },
    to: { path: 'node_modules/electron/' },
  },
  {
    name: 'sqlite-in-storage-only',
    from: { pathNot: LAYERS.storage },
    to: { path: 'node_modules/(@types/)?better-sqlite3/' },
  },
  {
    name: 'no-network',
    from: {},
    to: { dependencyTypes: ['core'], path: '^(node:)?(dgram|dns|http|net|tls)' },
  },
  {
    name: 'no-cycles',
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
  },
  { name: 'no-cycles-of-shared-types', from: { path: LAYERS.shared }, to: { circular: true } },
  // An import that cannot be followed would slip past every rule above.
  { name: 'resolvable', from: {}, to: { couldNotResolve: true } },
]

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
}
