import { mean } from 'es-toolkit'
import { expect, test } from 'vitest'
import { tracesOf } from '#main/services/history/traces'
import { storeRun } from '../support/runs'
import { testServices } from '../support/services'

test('a trend opens on the steady state before the handover, and holds still as its window moves', async () => {
  const services = testServices()
  const stored = services.store.runs.open(
    await storeRun(services, { scenario: 'steady-ore', controller: 'manual' }),
  )
  const [wide, setpoint] = tracesOf(stored, ['concentrate.grade', 'collector'], -36_000, 0, 400)
  const [narrow] = tracesOf(stored, ['concentrate.grade'], -3600, 0, 400)
  expect(mean([...wide.values])).toBeCloseTo(12.4417, 1)
  expect(new Set(wide.values).size).toBe(121)
  expect(narrow.values).toEqual(wide.values.slice(-13))
  expect([...setpoint.seconds, ...setpoint.values]).toEqual([-36_000, 0, 25, 25])
  expect(stored.columns([]).seconds[0]).toBe(0)
})
