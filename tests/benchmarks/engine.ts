/** The simulator itself, on one core of this process. */
import { Simulation } from '#main/engine/simulation/simulation'
import { unattendedSpec } from '#main/services/controllers'
import { recordShift } from '#main/services/history/batch-run.task'
import { Store } from '#main/storage/store'
import { bundledScenario } from '../support/plants'
import { timeEpisodes } from './episodes'
import { duration, freshDir, heading, report, time } from './harness'
import { timeMpcDecision } from './mpc'

const UNWATCHED = { progress() {}, isCancelled: () => false }

export async function engine({ network }) {
  heading('Engine, one core', 'Usual', 'Ten times')
  const store = new Store(freshDir())
  const specOf = (hours) =>
    unattendedSpec({ store }, { ...bundledScenario('variable-ore'), hours }, 'q-learning', 41)

  const speeds = []
  for (const hours of [720, 7200])
    speeds.push((3.6e6 * hours) / (await time(() => new Simulation(specOf(hours)).advance())))
  report(
    'The bank with its loops, unlogged: 30 d, 300 d',
    ...speeds.map((speed) => `${(speed / 1e6).toFixed(1)} million ×`),
  )

  const logged = []
  for (const hours of [12, 120]) {
    const spec = specOf(hours)
    logged.push(
      await time(() => recordShift(store, { spec: { ...spec, shadow: spec.controller } }, UNWATCHED)),
    )
  }
  report('A shift with its shadow, logged: 12 h, 120 h', ...logged.map(duration))
  store[Symbol.dispose]()

  report('A decision of mpc on the bank', duration(await timeMpcDecision()), '—')

  const { microsecondsPerEpisode, meanScore } = timeEpisodes(network)
  report(
    'A bioreactor episode',
    `${microsecondsPerEpisode.toFixed(1)} µs (mean score ${meanScore.toFixed(6)})`,
    '—',
  )
}
