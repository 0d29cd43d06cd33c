import { mean, sumBy } from 'es-toolkit'
import { scenarioSchema } from '#shared/scenario'
import { siteSchema } from '#shared/site'
import { fitPlant } from '#main/engine/calibration/calibrate'
import { manualPolicy } from '#main/engine/control/policies'
import { Random } from '#main/engine/numerics/random'
import { slotOf } from '#main/engine/plants/plant'
import { plantFrom } from '#main/engine/plants/registry'
import { bundledScenarioOn } from '#main/engine/plants/scenario-on'
import { Simulation } from '#main/engine/simulation/simulation'

export const BANK_TAGS = [
  ...['feed.rate', 'feed.grade', 'concentrate.grade', 'tail.grade', 'concentrate.flow'],
  ...['froth.depth', 'air', 'collector', 'frother'],
]

export function variantOf(basedOn, parameters, more = {}) {
  return plantFrom(siteSchema.parse({ format: 1, id: 'real', title: 'Real', basedOn, parameters, ...more }))
}

/** Every so many minutes, each set-point is drawn afresh about its nominal. */
export function probing(plant, seed, { spread = 0.15, minutes = 30, only } = {}) {
  const random = Random.stream(seed, 'probing')
  const setpoints = plant.tags.filter(({ id, role }) => (only ? only.includes(id) : role === 'setpoint'))
  return (seconds) =>
    seconds % (60 * minutes) === 0
      ? setpoints.map(({ id, nominal, range: [low, high] }) => [
          id,
          Math.min(Math.max(nominal * Math.exp(spread * random.normal()), low), high),
        ])
      : []
}

/** Runs the simulator on its usual day, and logs as a historian would. `truth` has what the historian lacks. */
export function recordOf(plant, { hours, seed = 1, tags, rowSeconds = 300, decide = probing(plant, seed) }) {
  const usual = { ...bundledScenarioOn(plant), hours, startFrom: 'steady', start: {} }
  const spec = {
    scenario: scenarioSchema.parse(usual),
    seed,
    controller: manualPolicy(plant.id),
    mode: 'manual',
  }
  const simulation = new Simulation(spec)
  const [seconds, shown, truth] = [[], [], []]
  for (; !simulation.finished; simulation.advance(rowSeconds / plant.tickSeconds)) {
    for (const [tag, value] of decide(simulation.seconds)) simulation.act({ type: 'set', tag, value })
    seconds.push(simulation.seconds)
    shown.push(simulation.shown.slice())
    truth.push(simulation.truth.slice())
  }
  const column = (rows, id) => Float64Array.from(rows, (row) => row[slotOf(plant, id)])
  return {
    seconds: Float64Array.from(seconds),
    columns: Object.fromEntries(tags.map((id) => [id, column(shown, id)])),
    truth: (id) => column(truth, id),
  }
}

export function fit(plant, { seconds, columns }, more = {}) {
  const source = { run: 1, title: 'June', file: null, start: null }
  return fitPlant(plant, { seconds, columns }, { id: 'fitted', title: 'Fitted', source, ...more })
}

/** The same record, with some columns changed: `change` gets a row's number, and the whole column. */
export function spoilt(record, ids, change) {
  const changed = ids.map((id) => [id, record.columns[id].map((_, row, column) => change(row, column, id))])
  return { ...record, columns: { ...record.columns, ...Object.fromEntries(changed) } }
}

export function correlation(xs, ys) {
  const [x, y] = [xs, ys].map((values) => {
    const centre = mean([...values])
    return [...values].map((value) => value - centre)
  })
  const dot = (a, b) => sumBy(a, (value, i) => value * b[i])
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y))
}

export function csvOf({ seconds, columns }) {
  const stamp = (time) => new Date(Date.UTC(2025, 0, 1) + 1000 * time).toISOString().slice(0, 19)
  const lines = Array.from(seconds, (time, row) =>
    [stamp(time), ...Object.values(columns).map((column) => column[row].toPrecision(5))].join(),
  )
  return [['Time', ...Object.keys(columns)].join(), ...lines, ''].join('\n')
}
