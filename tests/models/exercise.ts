/** Seeded runs that put a plant through its paces. They use no bundled scenario or policy, so only code decides their numbers. */
import { sumBy, uniqBy } from 'es-toolkit'
import { PROCESS_EFFECTS } from '#shared/plant'
import { spanOf } from '#shared/tag'
import { blankPolicy } from '#main/engine/control/policies'
import { plantFrom } from '#main/engine/plants/registry'
import { rig } from '../engine/rig'

/** A tenth of the way from a tag's nominal to the bottom of its range. */
const lowered = ({ nominal, range }) => nominal - 0.1 * (nominal - range[0])

/** Dollars earned and shown, sums of all true and all shown values at every scan, and the times of the alarms. */
function fingerprint(run, scans, midway) {
  const { simulation, plant } = run
  const weighed = (values) =>
    sumBy(plant.tags, (tag, slot) => Math.abs(Number.isNaN(values[slot]) ? 1 : values[slot] / spanOf(tag)))
  let [truth, shown] = [0, 0]
  for (let scan = 0; scan < scans; scan++) {
    if (scan === scans / 2) midway?.(run)
    simulation.advance(simulation.scanTicks)
    truth += weighed(simulation.truth)
    shown += weighed(simulation.shown)
  }
  return [
    simulation.earned,
    simulation.shownEarned,
    truth,
    shown,
    sumBy(run.events('alarm'), ({ seconds }) => 1 + seconds),
  ]
}

/** By name, functions that each make one run of so many scans, and give its fingerprint. */
export function exercise(site, scans) {
  const plant = plantFrom(site)
  const withRole = (wanted) => plant.tags.filter(({ role }) => role === wanted)
  const setpoints = withRole('setpoint')
  const wander = withRole('disturbance').map(({ id }) => ({ tag: id, sigma: 0.05, hours: 2 }))
  const start = (fields = {}, controller = undefined) =>
    rig({ plant: site.id, site, wander, ...fields }, { seed: 11, noisy: true, controller })
  const runs = {}
  const add = (name, begin, midway = undefined) => (runs[name] = () => fingerprint(begin(), scans, midway))

  add('untouched', start)
  const constant = {
    ...blankPolicy(plant, 'search'),
    tags: { reads: [], writes: setpoints.map(({ id }) => id) },
    law: { kind: 'fixed', values: setpoints.map(lowered) },
  }
  add('supervised', () => start({}, constant))
  for (const [end, side] of Object.entries({ bottom: 0, top: 1 }))
    for (const role of ['setpoint', 'actuator'].filter((each) => withRole(each).length > 0))
      add(`every ${role} at its ${end}`, start, (run) =>
        withRole(role).forEach(({ id, range }) => run.set(id, range[side])),
      )
  if (plant.tags.some(({ startRange }) => startRange))
    add('random start', () => start({ startFrom: 'random' }))
  if (plant.stopped) {
    const steps = plant.procedures.slice(0, 1).flatMap((procedure) => procedure.steps)
    add(
      'stopped start',
      () => start({ startFrom: 'stopped' }),
      (run) => steps.flatMap(({ actions }) => actions).forEach(run.act),
    )
  }
  for (const { id: loop, gain, resetMinutes } of plant.loops.slice(0, 1))
    add(
      'loop retuned',
      () => start().act({ type: 'loop-mode', loop, mode: 'MAN' }),
      (run) =>
        run
          .act({ type: 'loop-tuning', loop, gain: Math.abs(gain) / 2, resetMinutes })
          .act({ type: 'loop-mode', loop, mode: 'AUTO' }),
    )
  // Every process fault, and one of each kind that sensors and valves have.
  for (const { id, item } of uniqBy(plant.faults, ({ id, effect }) =>
    PROCESS_EFFECTS.includes(effect) ? id : effect,
  ))
    add(
      id,
      () => start().inject(id, { rampMinutes: (3 * plant.scanSeconds) / 60 }),
      (run) => {
        if (plant.lab) run.act({ type: 'lab-sample' })
        if (item) run.act({ type: 'maintenance', item })
        else run.clear()
      },
    )
  return runs
}
