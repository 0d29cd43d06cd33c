/** A model's fingerprints.json: under each pair of versions, what `exercise` gave on each of its plants. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { mapValues } from 'es-toolkit'
import { format, resolveConfig } from 'prettier'
import { exercise } from './exercise'

const SCANS = 120
/** JavaScript engines round `exp` and `log` differently. */
const TOLERANCE = 1e-9

export function readRecords(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {}
}

export async function writeRecords(file, records) {
  writeFileSync(
    file,
    await format(JSON.stringify(records), { ...(await resolveConfig(file)), filepath: file }),
  )
}

/** It keeps its site file, as a stored run does, so that editing the bundled one asks for no new version. */
export function recordOf(site) {
  const runs = mapValues(exercise(site, SCANS), (run) => run().map((value) => Number(value.toPrecision(12))))
  return { site, runs }
}

/** The recorded runs that now give other numbers, or can no longer be made. */
export function changedRuns({ site, runs }) {
  const now = recordOf(site).runs
  const isSame = (value, other) => Math.abs(value - other) <= TOLERANCE * Math.max(Math.abs(value), 1)
  return Object.keys(runs).filter((name) => !runs[name].every((value, i) => isSame(value, now[name]?.[i])))
}

/** Adds the plants that have no record under these versions. It never replaces one. */
export function withMissing(records, versions, sites) {
  const missing = sites.filter(({ id }) => !records[versions]?.[id]).map((site) => [site.id, recordOf(site)])
  return { ...records, [versions]: { ...records[versions], ...Object.fromEntries(missing) } }
}
