/** Estimates the disturbances that a record lacks, from how its results strayed from the plant's. */
import type { Scenario } from '#shared/scenario'
import { clamp } from '../numerics/clamp'
import { slotOf, type Plant } from '../plants/plant'
import { layBlocks } from './blocks'
import { declaredDelays } from './delays'
import { RecordFilter, type Noise } from './filter'
import { doubtOutliers, followPath, fullTrust } from './fitter'
import { courseOf, createLineariser, valuesAlong, type Course } from './linearise'
import { gatherEvidence, type Recording } from './recording'
import { rounded } from './statistics'
import { canBeFitted, physicsOfSite, scaleOf, subjectOf, type Physics } from './subject'
import { unknownsOf } from './unknowns'

const PASSES = 5
/** Readings this far either side of the window still say something of it. */
const MARGIN_SECONDS = 86_400

function noiseOn(course: Course): Noise {
  const unknowns = unknownsOf(course)
  const usual = unknowns.noiseAt(Float64Array.from(unknowns.list, ({ centre }) => centre))
  const readings = course.blocks.readings.map(
    ({ tag }, j) =>
      course.subject.shown.fit?.readings.find((each) => each.tag === tag.id) ?? usual.readings[j],
  )
  return { ...usual, readings }
}

/** The course along the best estimate of the hidden disturbances. */
export function revealHidden(blind: Course, physics: Physics, noise: Noise): Course {
  let [course, trust] = [blind, fullTrust(blind.blocks)]
  for (let pass = 0; pass < PASSES; pass++) {
    course = followPath(course, physics, noise, trust, course.path.length)
    trust = doubtOutliers(
      new RecordFilter(course, createLineariser(course)(physics), noise, trust).run(),
      trust,
    )
  }
  return course
}

/** In the record's seconds and the plant's shown units. Each value holds until the next. Empty if the record cannot tell. */
export function estimateHidden(
  plant: Plant,
  { seconds, columns }: Recording,
  { from, to } = { from: -Infinity, to: Infinity },
): Scenario['recorded'] {
  if (!canBeFitted(plant)) return []
  const subject = subjectOf(plant)
  const first = seconds.findIndex((time) => time >= from - MARGIN_SECONDS)
  const end = seconds.findLastIndex((time) => time <= to + MARGIN_SECONDS) + 1
  if (first < 0 || end - first < 2) return []
  const evidence = gatherEvidence(subject, {
    seconds: seconds.subarray(first, end),
    columns: Object.fromEntries(
      Object.entries(columns).map(([id, column]) => [id, column.subarray(first, end)]),
    ),
  })
  const found = plant.fit?.readings.map(({ tag, delayMinutes }) => [tag, 60 * delayMinutes] as const) ?? []
  const blocks = layBlocks(subject, evidence, { ...declaredDelays(evidence), ...Object.fromEntries(found) })
  if (!blocks.readings.some(({ levels }) => levels.some(Number.isFinite))) return []

  const blind = courseOf(subject, evidence, blocks)
  const course = revealHidden(blind, physicsOfSite(plant), noiseOn(blind))

  const startOf = (t: number): number => blocks.from + (t - 1) * blocks.seconds
  const inside = [...blocks.usable.keys()].filter((t) => t > 0 && startOf(t + 1) > from && startOf(t) <= to)
  if (inside.length === 0) return []
  return course.hidden.flatMap((tag, i) => {
    if (tag.role !== 'disturbance') return []
    const values = valuesAlong(course, course.states.length + i)
    const { range } = plant.tags[slotOf(plant, tag.id)]
    return {
      tag: tag.id,
      seconds: inside.map((t) => Math.max(startOf(t), from)),
      values: inside.map((t) => clamp(rounded(scaleOf(subject, tag) * values[t]), ...range)),
    }
  })
}
