/** Tells one version of a lesson from another. */
import { hash } from 'node:crypto'
import { isPlainObject, omit, sortBy } from 'es-toolkit'
import type { LessonThen } from '#shared/attempt'
import { passMarkOf } from '#shared/lesson'
import type { RunSpec } from '#shared/run'
import { scenarioSchema, type Scenario } from '#shared/scenario'

/** Of plain data, whatever the order of its keys. */
export function digestOf(data: unknown): string {
  const json = JSON.stringify(data, (_key, value: unknown) =>
    isPlainObject(value) ? Object.fromEntries(sortBy(Object.entries(value), [([key]) => key])) : value,
  )
  return hash('sha256', json).slice(0, 16)
}

/** Its card and its place in the list can change, and its site be fitted again, without making it another lesson. */
export function editionOf(written: Scenario): string {
  // One that an earlier version stored lacks the defaults that have been added since.
  const { lesson, ...scenario } = scenarioSchema.safeParse(written).data ?? written
  return digestOf([
    omit(scenario, ['site', 'title', 'summary', 'difficulty', 'speed']),
    lesson && omit(lesson, ['order', 'explanation']),
  ])
}

/** Of a lesson's run. */
export function lessonThen({ scenario, written = scenario }: RunSpec): LessonThen {
  const { id, title, plant, site, lesson } = written
  const [skills, passMark] = [lesson?.skills ?? [], passMarkOf(lesson ?? {})]
  return { id, edition: editionOf(written), title, plant: site?.title ?? plant, skills, passMark }
}
