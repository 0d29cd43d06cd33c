import { execFileSync } from 'node:child_process'
import { readFileSync, realpathSync } from 'node:fs'
import { maxBy } from 'es-toolkit'

const NETWORK_TYPES =
  /^(nfs4?|cifs|smb3|smbfs|afpfs|webdav|afs|ceph|lustre|vboxsf|fuse\.(sshfs|rclone|glusterfs|gvfsd-fuse|s3fs))$/
/** A line of Linux's /proc/self/mounts, and one from macOS's `mount`. */
const MOUNT_LINES = { linux: /^\S+ (\S+) (\S+) /gm, darwin: /^.+? on (\/.*) \(([^,)]+)/gm }

export function isOnNetworkShare(folder: string): boolean {
  // On Windows this also turns a mapped drive's letter into \\server\share.
  const real = realpathSync.native(folder)
  if (process.platform === 'linux')
    return isNetworkMount(real, 'linux', readFileSync('/proc/self/mounts', 'utf8'))
  if (process.platform === 'darwin')
    return isNetworkMount(real, 'darwin', execFileSync('/sbin/mount', { encoding: 'utf8' }))
  return real.startsWith('\\\\')
}

/** The deepest mount that holds the folder decides, and the later of two on one point. */
export function isNetworkMount(folder: string, system: keyof typeof MOUNT_LINES, table: string): boolean {
  const holding = [...table.matchAll(MOUNT_LINES[system])]
    .map(([, point, type]) => ({ point: unescaped(point).replace(/\/?$/, '/'), type }))
    .filter(({ point }) => `${folder}/`.startsWith(point))
  return NETWORK_TYPES.test(maxBy(holding.reverse(), ({ point }) => point.length)?.type ?? '')
}

/** Linux writes a space as \040. */
function unescaped(path: string): string {
  return path.replace(/\\([0-7]{3})/g, (_, octal: string) => String.fromCharCode(parseInt(octal, 8)))
}
