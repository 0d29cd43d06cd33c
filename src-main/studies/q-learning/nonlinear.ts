/** The paper's Figs. 4 and 5 on the nonlinear cells, with the learner that the product uses. */
import { mean, partition, range } from 'es-toolkit'
import type { Scenario } from '#shared/scenario'
import { builtInPolicies } from '../../engine/control/built-in'
import { unseenSeeds } from '../../engine/episodes/seeds'
import { policyOf, rulePolicy } from '../../engine/learning/q-learning/policy'
import type { Problem } from '../../engine/learning/q-learning/problem'
import { problemsOf } from '../../engine/learning/q-learning/problems'
import { pooled, trackingTrial, type Tracking } from '../../engine/learning/q-learning/tracking-trial'
import { train } from '../../engine/learning/q-learning/train'
import { Random } from '../../engine/numerics/random'
import { slotOf } from '../../engine/plants/plant'
import { bundledScenarioOn } from '../../engine/plants/scenario-on'
import type { Simulation } from '../../engine/simulation/simulation'
import { decayingCosine, PAPER } from './paper-game'
import { CELLS, RULES, withMeasurementError, type Rival } from './rivals'

export const SEEDS = 10
/** Periods of data at every slow period. */
export const TRAINING_PERIODS = 192
const TRACE_MINUTES = 5

const [PROBLEM] = problemsOf(CELLS)
/** The paper has no guard. */
const SCENARIO = { ...bundledScenarioOn(CELLS), guard: false }
export const TARGET = SCENARIO.start.target

export interface Showing extends Tracking {
  label: string
  meanRecovery: number
  /** Of the first seed. */
  trace: Record<'hours' | 'benefit' | 'recovery', number[]>
}

function learned(label: string, minutes: number, seed: number, problem: Problem = PROBLEM): Rival {
  const scenario = {
    ...SCENARIO,
    supervisorMinutes: minutes,
    wander: SCENARIO.wander.map((each) => ({ ...each, everyMinutes: minutes })),
  }
  const days = (TRAINING_PERIODS * minutes) / 1440
  const behaviour = rulePolicy(CELLS, problem)
  const fit = train({
    scenario,
    problem,
    behaviour,
    days,
    rounds: 1,
    seed,
    estimator: 'data-efficient',
    onPolicy: false,
  })
  return { label, controller: policyOf(CELLS, fit.problem, fit.gain, 'project', fit.bounds) }
}

/** The paper's form, which plays against the feed as χ. The usual policy reads the feed, and moves ahead of it. */
function asGame(problem: Problem): Problem {
  const [disturbances, states] = partition(problem.states, ({ tag }) =>
    SCENARIO.wander.some((each) => each.tag === tag),
  )
  return { ...problem, states, disturbances, attenuation: PAPER.gamma }
}

/** The paper's Q and R in the learner's coordinates, where Q is 1, and its bounds of 0 and 1. */
function withPaperWeights(problem: Problem): Problem {
  const setpoints = problem.setpoints.map((each) => ({
    ...each,
    weight: (PAPER.R * each.scale ** 2) / PAPER.Q,
    bounds: [...CELLS.tags[slotOf(CELLS, each.tag)].range] as [number, number],
  }))
  return { ...problem, setpoints }
}

/** The paper's signal on the mineral in each cell's feed, minute by minute. */
function underDecayingCosine(minutes: number, seed: number): Scenario {
  const times = range(60 * SCENARIO.hours)
  const recorded = SCENARIO.wander.map(({ tag }) => {
    const random = Random.stream(seed, `decaying cosine ${tag}`)
    const { nominal } = CELLS.tags[slotOf(CELLS, tag)]
    return {
      tag,
      seconds: times.map((t) => 60 * t),
      values: times.map((t) => nominal * (1 + decayingCosine(t, random))),
    }
  })
  return { ...SCENARIO, supervisorMinutes: minutes, wander: [], recorded }
}

function show({ label, controller, supervisor }: Rival, scenarioFor: (seed: number) => Scenario): Showing {
  const [benefit, recovery] = ['profit', 'recovery'].map((id) => slotOf(CELLS, id))
  const runs = unseenSeeds(SEEDS).map((seed) => {
    const spec = { scenario: scenarioFor(seed), seed, controller, mode: 'learned' } as const
    const trace: Showing['trace'] = { hours: [], benefit: [], recovery: [] }
    const watch = (simulation: Simulation): void => {
      if (simulation.seconds % (60 * TRACE_MINUTES) !== 0) return
      trace.hours.push(simulation.seconds / 3600)
      trace.benefit.push(simulation.truth[benefit])
      trace.recovery.push(simulation.truth[recovery])
    }
    return { ...trackingTrial(spec, PROBLEM, { supervisor, watch }), trace }
  })
  return {
    label,
    ...pooled(runs),
    meanRecovery: mean(runs.flatMap(({ trace }) => trace.recovery)),
    trace: runs[0].trace,
  }
}

/** Fig. 4: a policy learned for a period, under the paper's disturbance and then with its measurement error too. */
export function trackAtPeriod(minutes: number, seed: number): { clean: Showing; noisy: Showing } {
  const rival = learned(`${minutes} min`, minutes, seed, asGame(PROBLEM))
  const scenarioFor = (each: number): Scenario => underDecayingCosine(minutes, each)
  const noisy = withMeasurementError(rival, Random.stream(seed, 'measurement error'))
  return { clean: show(rival, scenarioFor), noisy: show(noisy, scenarioFor) }
}

export type Contest = Record<'learned' | 'game' | 'paperWeights' | keyof typeof RULES, Showing> & {
  intelligent?: Showing
}

/** Fig. 5, on a feed that keeps changing. */
export function holdContest(seed: number): Contest {
  const run = (rival: Rival): Showing => show(rival, () => SCENARIO)
  const intelligent = builtInPolicies(CELLS).find(({ role }) => role === 'designed')
  return {
    learned: run(learned('Q-learning', PAPER.minutes, seed)),
    fixed: run(RULES.fixed),
    increments: run(RULES.increments),
    proportional: run(RULES.proportional),
    game: run(learned('Q-learning as a game', PAPER.minutes, seed, asGame(PROBLEM))),
    paperWeights: run(
      learned("The game with the paper's Q and R", PAPER.minutes, seed, withPaperWeights(asGame(PROBLEM))),
    ),
    ...(intelligent && { intelligent: run({ label: 'Intelligent control', controller: intelligent }) }),
  }
}
