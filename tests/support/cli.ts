import { execFile } from 'node:child_process'
import { resolve } from 'node:path'

export const CLI = resolve('out/main/cli.js')

/** Runs the built command line. Never rejects: a failure is a non-zero `code`. */
export function setpoint(dataDir, ...args) {
  return new Promise((done) => {
    execFile(process.execPath, [CLI, ...args, '--data-dir', dataDir], (error, stdout, stderr) =>
      done({ code: error?.code ?? 0, stdout, stderr }),
    )
  })
}

export async function setpointJson(dataDir, ...args) {
  const { code, stdout, stderr } = await setpoint(dataDir, ...args, '--json')
  if (code !== 0) throw new Error(stderr)
  return JSON.parse(stdout)
}
