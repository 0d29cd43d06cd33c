import { existsSync, realpathSync, unlinkSync } from 'node:fs'
import { join } from 'node:path'
import { manifest, npm, ROOT } from './setup.js'

/**
 * `npm install -g GIT_URL` prepares its temporary clone with a second `npm install`, which inherits `-g` and so links
 * the clone in place of the real install. The clone is then deleted. This puts a copy where that link is.
 */
export async function mendGlobalGitInstall(node) {
  const { _PACOTE_NO_PREPARE_: isGitInstall, npm_config_global_prefix: prefix } = process.env
  if (!isGitInstall || !prefix) return
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', manifest.name)
  if (!existsSync(link) || realpathSync(link) !== realpathSync(ROOT)) return
  unlinkSync(link)
  await npm(node, ['install', '--global', '--install-links', '.'])
}
