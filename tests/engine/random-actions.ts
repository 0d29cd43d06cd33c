import { actionSchema } from '#shared/action'
import { isHandle } from '#shared/tag'

/** Any action that a plant accepts, with values often at the very ends of their ranges. */
export function randomAction(plant, random) {
  const pick = (items) => items[random.index(items.length)]
  const within = ([low, high]) => pick([low, high, random.uniform(low, high), random.uniform(low, high)])
  const loop = pick(plant.loops)
  const setpoint = plant.tags.find(({ id }) => id === loop.setpoint)
  const [handle, watched, fault] = [pick(plant.tags.filter(isHandle)), pick(plant.tags), pick(plant.faults)]
  const scans = (most) => (random.uniform(1, most) * plant.scanSeconds) / 60
  const plan = {
    fault: fault.id,
    size: fault.size && within(fault.size.range),
    rampMinutes: pick([0, scans(30)]),
    forMinutes: pick([undefined, scans(60)]),
    when: pick([undefined, undefined, { tag: watched.id, above: watched.nominal }]),
  }
  const tuning = {
    gain: Math.abs(loop.gain) * pick([0.1, 1, 30]),
    resetMinutes: pick([0, plant.tickSeconds / 59, loop.resetMinutes]),
  }
  const trim = (random.uniform(-1, 1) * (setpoint.range[1] - setpoint.range[0])) / 10
  return actionSchema.parse(
    pick([
      ...Array(5).fill({ type: 'inject', plan }),
      ...Array(3).fill({ type: 'set', tag: handle.id, value: within(handle.range) }),
      { type: 'mode', mode: pick(['manual', 'advisory', 'learned', 'learned']) },
      { type: 'accept-advice' },
      { type: 'loop-mode', loop: loop.id, mode: pick(['MAN', 'AUTO', 'CAS']) },
      { type: 'loop-setpoint', loop: loop.id, value: within(setpoint.range) },
      { type: 'loop-trim', loop: loop.id, value: trim },
      { type: 'loop-tuning', loop: loop.id, ...tuning },
      { type: 'acknowledge' },
      { type: 'shelve', alarm: pick(plant.alarms).id, minutes: 20 },
      { type: 'lab-sample' },
      { type: 'maintenance', item: pick(plant.items).id },
    ]),
  )
}
