/** Gathers a run's debrief from what was stored, so that it opens under any engine version. */
import { uniq } from 'es-toolkit'
import type { FaultStatus } from '#shared/action'
import type { Debrief, DebriefTrend, FaultStory } from '#shared/debrief'
import { findById, UserError } from '#shared/errors'
import type { PlantDescription } from '#shared/plant'
import { channelId, type RunEvent, type Trace } from '#shared/run'
import type { Scenario } from '#shared/scenario'
import type { Assessment } from '#shared/score'
import { thinTrace } from '#shared/thinning'
import { describeFault, namedLabel } from '#shared/wording'
import { specificationOf } from '../../engine/episodes/objective'
import { TRACE_POINTS } from '../../engine/episodes/performance'
import { recordOf } from '../../engine/training/record'
import { Store } from '../../storage/store'
import type { StoredRun } from '../../storage/stored-run'
import { describedPlant, obstacleToSimulating } from '../history/carried'
import { lostStretches, SHADOW_EARNED, TRUE_EARNED } from './lost-stretches'
import { scoreFinishedRun, storedAssessment } from './score-run'

const MOST_EVENTS = 1000
const MOST_TRENDS = 8

export default function debrief({ dataDir, run }: { dataDir: string; run: number }): Debrief {
  using store = new Store(dataDir)
  const { status: runStatus, abandoned } = store.runs.summary(run)
  const stored = store.runs.open(run)
  const { spec, channels } = stored.details
  if (!spec) throw new UserError(`Run ${run} was imported, so it has no true values to debrief.`)
  if (runStatus === 'running') throw new UserError(`Run ${run} is still running. End it to see its debrief.`)
  const { scenario } = spec
  const obstacle = obstacleToSimulating(stored)
  // The program may have stopped between finishing a lesson and scoring it.
  if (runStatus === 'finished' && !abandoned && obstacle === null && !storedAssessment(store, run))
    scoreFinishedRun(store, run)

  const assessment = storedAssessment(store, run) ?? null
  const plant = describedPlant(stored)
  const end = stored.momentAt(Infinity)
  const { seconds, values, status } = end
  const lastOf = (channel: string): number => values[channels.findIndex(({ id }) => id === channel)]
  const events = stored.events()
  const timeline = events.filter(isNews)
  const befallen = (status?.faults ?? []).filter(({ startedAt }) => startedAt !== null)
  const faults = faultStories(plant, befallen)
  const shadowActions = spec.shadow?.role === 'reference' ? (assessment?.referenceActions ?? []) : []
  return {
    summary: store.runs.summary(run),
    plantTitle: plant.title,
    seconds,
    isLesson: scenario.lesson !== undefined,
    assessment,
    explanation: isWhole(assessment) ? (scenario.lesson?.explanation ?? '') : '',
    earned: lastOf(TRUE_EARNED),
    shadow: spec.shadow && {
      name: spec.shadow.name,
      earned: lastOf(SHADOW_EARNED),
      lead: leadOverShadow(stored),
    },
    record: recordOf(events, spec.mode, end),
    faults,
    timeline: timeline.slice(0, MOST_EVENTS),
    eventsLeftOut: Math.max(timeline.length - MOST_EVENTS, 0),
    trends: trendsOf(stored, scenario, befallen, seconds),
    stretches: spec.shadow ? lostStretches(stored, { plant, events, shadowActions, faults, befallen }) : [],
    obstacle,
  }
}

/** Ending a lesson early must not be a way to read its answers. */
function isWhole(assessment: Assessment | null): boolean {
  return !!assessment && assessment.lines.every(({ part }) => part !== 'unfinished')
}

/** Leaves out a supervisor's routine moves, and the button press behind each alarm's own acknowledgement. */
function isNews({ kind, subject }: RunEvent): boolean {
  return kind !== 'supervisor' && !(kind === 'action' && (subject === 'acknowledge' || subject === 'silence'))
}

function faultStories(plant: PlantDescription, faults: readonly FaultStatus[]): FaultStory[] {
  return faults
    .map(({ plan, startedAt, endedAt }) => {
      const { signs } = findById(plant.faults, plan.fault, 'fault')
      const text = describeFault(plant, plan)
      return { text, startedAt: startedAt ?? 0, endedAt, hidden: plan.hidden, signs }
    })
    .sort((a, b) => a.startedAt - b.startedAt)
}

function leadOverShadow(stored: StoredRun): Trace {
  const { seconds, values } = stored.columns([TRUE_EARNED, SHADOW_EARNED])
  return thinTrace({ seconds, values: values[0].map((earned, row) => earned - values[1][row]) }, TRACE_POINTS)
}

/** The product, then whatever the faults struck. */
function trendsOf(
  stored: StoredRun,
  scenario: Scenario,
  faults: readonly FaultStatus[],
  to: number,
): DebriefTrend[] {
  const plant = describedPlant(stored)
  const specification = specificationOf(scenario, plant)
  const struck = faults.flatMap(({ plan }) => plant.faults.find(({ id }) => id === plan.fault)?.tag ?? [])
  const traceOf = (channel: string): Trace | null =>
    stored.details.channels.some(({ id }) => id === channel)
      ? stored.traces([channel], 0, to, TRACE_POINTS)[0]
      : null
  return uniq([...plant.display.headline, ...specification.map(({ tag }) => tag), ...struck])
    .slice(0, MOST_TRENDS)
    .flatMap((id) => {
      const [tag, truth] = [plant.tags.find((each) => each.id === id), traceOf(channelId.truth(id))]
      if (!tag || !truth) return []
      const { unit, digits } = tag
      const limit = specification.find((each) => each.tag === id) ?? null
      return {
        id,
        label: namedLabel(tag),
        unit,
        digits,
        truth,
        shown: traceOf(id),
        shadow: traceOf(channelId.shadow(id)),
        specification: limit,
      }
    })
}
