export default {
  appId: 'org.setpoint-trainer.app',
  executableName: 'setpoint-trainer',
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  icon: 'resources/icons/icon.png',
  electronLanguages: ['en-GB', 'en-US', 'en_GB', 'en'],
  // SQLite's binaries use Node-API, so they need no rebuilding for Electron.
  npmRebuild: false,
  files: ['**', '!node_modules/*/{deps,src,docs,benchmark}'],
  publish: null,
  linux: { target: 'dir', category: 'Education' },
  win: { target: ['nsis', 'zip'] },
  mac: { target: 'dmg', category: 'public.app-category.education' },
  nsis: { oneClick: false, allowToChangeInstallationDirectory: true },
}
