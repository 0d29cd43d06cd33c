/** Plays a lesson's reference, and doing nothing, to find what would make it unfair or pointless. */
import { uniq } from 'es-toolkit'
import { formatClock } from '#shared/format'
import type { Scenario } from '#shared/scenario'
import type { Assessment } from '#shared/score'
import { describeFault, describeOnset } from '#shared/wording'
import { blanksIn, withTexts } from '../plants/blanks'
import { plantOf } from '../plants/registry'
import { drawScenario } from '../simulation/draw'
import { Simulation, type SimulationSpec } from '../simulation/simulation'
import { assess } from './assess'
import { listed } from './mark'

/** The two ways in which a scenario is played, on any seed. One that is no lesson has no reference. */
export interface Players {
  reference: SimulationSpec | null
  untouched: SimulationSpec
}

const FEWEST_SEEDS = 5
/** Seeds looked through, without playing them, for those that draw a choice not yet seen. */
const MOST_SEEDS = 200

/** The first few, and enough more that every choice of every pool is played. */
function seedsFor(scenario: Scenario): number[] {
  const seen = new Set<string>()
  const seeds = Array.from({ length: scenario.pools ? MOST_SEEDS : FEWEST_SEEDS }, (_, i) => i + 1)
  return seeds.filter((seed) => {
    const before = seen.size
    for (const { name, fault, size = 0 } of drawScenario(scenario, seed).faults)
      seen.add(`${name} ${fault.replace(/\d+/, '*')} ${Math.sign(size)}`)
    return seed <= FEWEST_SEEDS || seen.size > before
  })
}

function lateFaults(scenario: Scenario): string[] {
  const plant = plantOf(scenario)
  const end = 60 * scenario.hours
  const late = (what: string, minutes: number): string[] =>
    minutes < end
      ? []
      : [
          `${what} can never come at ${formatClock(60 * minutes)}: the shift ends at ${formatClock(60 * end)}.`,
        ]
  return [
    ...scenario.faults.flatMap((plan) => late(`The fault "${describeFault(plant, plan)}"`, plan.atMinutes)),
    ...(scenario.pools ?? []).flatMap(({ name, atMinutes }) =>
      late(`The fault of the pool "${name}"`, Math.max(...[atMinutes].flat())),
    ),
  ]
}

/** Those that wait for a condition which came about on no seed, however the shift was played. */
function awaitedInVain({ reference, untouched }: Players, seeds: readonly number[]): string[] {
  const { scenario } = untouched
  let awaited = scenario.faults.filter(({ when, atMinutes }) => when && atMinutes < 60 * scenario.hours)
  for (const seed of seeds) {
    for (const spec of [untouched, reference]) {
      if (!spec || awaited.length === 0) continue
      const { faults } = new Simulation({ ...spec, seed }).advance().status
      awaited = awaited.filter((plan) => faults[scenario.faults.indexOf(plan)].startedAt === null)
    }
  }
  const plant = plantOf(scenario)
  return awaited.map(
    (plan) =>
      `The fault "${describeFault(plant, plan)}" never came. It is to start ${describeOnset(plant, plan)}.`,
  )
}

function unfilledBlanks(scenario: Scenario, seeds: readonly number[]): string[] {
  const blanks: string[] = []
  for (const seed of seeds) {
    withTexts(drawScenario(scenario, seed), (text) => {
      blanks.push(...blanksIn(text))
      return text
    })
  }
  return blanks.length > 0 ? [`Nothing fills these blanks in its texts: ${listed(uniq(blanks))}.`] : []
}

function unfairScores(
  reference: SimulationSpec,
  untouched: SimulationSpec,
  seeds: readonly number[],
): string[] {
  const played = (worked: SimulationSpec): (Assessment & { seed: number })[] =>
    seeds.map((seed) => ({
      seed,
      ...assess({
        worked: { ...worked, seed },
        reference: { ...reference, seed },
        untouched: { ...untouched, seed },
        events: [],
        seconds: Infinity,
      }),
    }))
  const told = (found: readonly (Assessment & { seed: number })[]): string =>
    `on ${found.length} of ${seeds.length} seeds. On seed ${found[0].seed} it scores ${found[0].score}, ` +
    `and the pass mark is ${found[0].passMark}.`
  const idle = played(untouched).filter(({ passed }) => passed)
  const failed = played(reference).filter(({ passed }) => !passed)
  const missed = failed
    .at(0)
    ?.lines.flatMap(({ lost, possible, explanation }) => (lost > 0 && possible > 0 ? explanation : []))
  return [
    ...(idle.length > 0
      ? [`Doing nothing passes ${told(idle)} Add an aim that needs the trainee to act.`]
      : []),
    ...(missed ? [[`The reference solution fails ${told(failed)}`, ...missed].join(' ')] : []),
  ]
}

export function problemsOf(players: Players): string[] {
  const { reference, untouched } = players
  const { scenario } = untouched
  const seeds = seedsFor(scenario)
  return [
    ...lateFaults(scenario),
    ...awaitedInVain(players, seeds),
    ...unfilledBlanks(scenario, seeds),
    ...(reference ? unfairScores(reference, untouched, seeds) : []),
  ]
}
