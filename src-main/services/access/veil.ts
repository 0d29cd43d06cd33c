/** A run as a trainee may see it: instruments, and nothing that lies behind them. */
import { pick } from 'es-toolkit'
import type { LiveFrame, LiveSettings, RunView } from '#shared/live'
import { channelId, type Channel, type Moment, type RunSummary, type Status } from '#shared/run'
import type { Scenario } from '#shared/scenario'
import { withoutHiddenFaults } from '../live/public-status'

export type Aids = Pick<LiveSettings, 'showShadow' | 'showAdvice'>

const TRUTH = channelId.truth('')
const SHADOW = channelId.shadow('')

/** In a lesson, the shadow plays the solution. */
export function isSecret(channel: string, { showShadow }: Aids): boolean {
  if (channel.startsWith(SHADOW)) return !showShadow || channel.startsWith(SHADOW + TRUTH)
  return channel.startsWith(TRUTH)
}

function veilStatus(status: Status, { showAdvice }: Aids): Status {
  const advice = showAdvice || status.mode === 'learned' ? status.advice : null
  return { ...withoutHiddenFaults(status), advice }
}

/** Secret values become gaps, so that the rest keep their places. */
export function veilMoment(
  { seconds, values, status }: Moment,
  channels: readonly Channel[],
  aids: Aids,
): Moment {
  return {
    seconds,
    values: values.map((value, i) => (isSecret(channels[i].id, aids) ? NaN : value)),
    status: status && veilStatus(status, aids),
  }
}

/** A shift that was ended early keeps quiet about the faults that were still to come. */
export function withoutFaultsToCome(moment: Moment): Moment {
  const { status } = moment
  const faults = status?.faults.filter(({ startedAt }) => startedAt !== null) ?? []
  return { ...moment, status: status && { ...status, faults } }
}

export function veilFrame(frame: LiveFrame, channels: readonly Channel[]): LiveFrame {
  return {
    ...frame,
    revision: frame.publicRevision,
    moment: veilMoment(frame.moment, channels, frame.settings),
  }
}

/** The seed tells which faults were drawn, and the mean profit is a true value. */
export function veilSummary(summary: RunSummary): RunSummary {
  return { ...summary, meanProfit: null, seed: summary.purpose === 'assessment' ? null : summary.seed }
}

/** Lists what is kept, so that a field which scenarios gain later is left out. */
export function veilScenario(scenario: Scenario): Scenario {
  const { lesson } = scenario
  return {
    ...pick(scenario, ['format', 'id', 'title', 'plant', 'site', 'settings', 'summary', 'handover']),
    ...pick(scenario, [
      'difficulty',
      'hours',
      'speed',
      'supervisorMinutes',
      'mode',
      'startFrom',
      'specification',
    ]),
    start: {},
    wander: [],
    recorded: [],
    faults: [],
    script: [],
    lesson: lesson && {
      ...pick(lesson, ['order', 'kind', 'skills', 'passMark']),
      aims: [],
      hints: [],
      guide: [],
      solution: [],
      explanation: '',
    },
  }
}

export function veilView(view: RunView, isUnfinished: boolean): RunView {
  const summary = isUnfinished ? veilSummary(view.summary) : view.summary
  return { ...view, summary, scenario: view.scenario && veilScenario(view.scenario) }
}
