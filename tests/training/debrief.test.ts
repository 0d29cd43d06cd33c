import { describe, expect, test } from 'vitest'
import { drawScenario } from '#main/engine/simulation/draw'
import { worstStretches } from '#main/engine/training/stretches'
import { advisorOf, resolveController, unattendedSpec } from '#main/services/controllers'
import { runAndStore } from '#main/services/history/batch-run'
import { Recording } from '#main/services/history/recording'
import { openDebrief } from '#main/services/training/debrief'
import { personSeat } from '#main/storage/seats'
import { bundledScenario } from '../support/plants'
import { testServices } from '../support/services'
import { dollarsIn } from './attempt'

/** Works a lesson to its end, with `moves` as [minutes, action], and leaves it unscored. */
function work(services, id, { moves = [], trainee = null } = {}) {
  const scenario = bundledScenario(id)
  const shadow = resolveController(services, scenario, 'reference')
  const spec = { scenario, seed: 7, controller: advisorOf(services, scenario), mode: scenario.mode, shadow }
  const recording = Recording.start(services.store, spec)
  services.store.runs.seat(recording.run, [personSeat(0, trainee)])
  const { shift, writer } = recording
  for (const [minutes, move] of moves) {
    shift.advance((60 * minutes) / shift.main.plant.tickSeconds - shift.main.tick)
    if (move.kind) writer.event({ ...move, seconds: shift.main.seconds, text: '' })
    else shift.act(move)
  }
  shift.advance()
  recording.close('finished')
  return recording.run
}

describe('the debrief', () => {
  test('reveals the hidden fault, and tells what the shadow did where the shift lost most', async () => {
    const services = testServices()
    const debrief = await openDebrief(services, work(services, 'read-the-froth'))
    const [{ fault, atMinutes, size }] = drawScenario(bundledScenario('read-the-froth'), 7).faults
    const cell = `Cell ${fault[4]}`
    expect(debrief.faults).toMatchObject([{ startedAt: 60 * atMinutes, endedAt: null, hidden: true }])
    expect(debrief.faults[0].signs).toMatch(/looks normal.*froth runs faster/)
    expect(debrief.explanation).toContain(`${cell.toLowerCase()} came to read ${size} cm too deep`)
    const { shown, truth } = debrief.trends.find(({ label }) => label === `${cell} froth depth`)
    expect(shown.values.at(-1) - truth.values.at(-1)).toBeCloseTo(size)
    expect(debrief.stretches).toHaveLength(3)
    expect(debrief.stretches[0].faults).toEqual([debrief.faults[0].text])
    for (const { leadIn, shadowActions } of debrief.stretches) {
      expect(shadowActions[0].text).toBe(`Called maintenance to: ${cell} level sensor`)
      expect(leadIn).toBeLessThanOrEqual(shadowActions[0].seconds)
    }
  })

  test('scores on the very earnings that were logged for the shift and its shadow', async () => {
    const services = testServices()
    const moves = [
      [50, { type: 'inject', plan: { fault: 'grind-change', rampMinutes: 0, atMinutes: 0, hidden: true } }],
      [90.25, { type: 'maintenance', item: 'frother-pump' }],
    ]
    const { assessment, earned, shadow, summary } = await openDebrief(
      services,
      work(services, 'early-warning', { moves }),
    )
    const [worked, reference] = dollarsIn(assessment.lines[0].explanation)
    expect([worked, reference]).toEqual([Math.round(earned), Math.round(shadow.earned)])
    expect(summary.score).toBe(assessment.score)
  })

  test('records time in each mode, freezes, hints and backtracks', async () => {
    const services = testServices()
    const moves = [
      [10, { kind: 'freeze' }],
      [20, { kind: 'hint' }],
      [30, { kind: 'hint' }],
      [40, { kind: 'backtrack' }],
      [100, { type: 'set', tag: 'collector', value: 22 }],
      [250, { type: 'mode', mode: 'learned' }],
    ]
    const { record } = await openDebrief(services, work(services, 'who-is-driving', { moves }))
    expect(record).toMatchObject({ freezes: 1, hints: 2, backtracks: 1 })
    expect(record.secondsIn).toEqual({ learned: 150 * 60, manual: 150 * 60, advisory: 0 })
  })

  test('of a run from a later version is the same, and only cannot be retried', async () => {
    const services = testServices()
    const run = work(services, 'first-shift')
    const before = await openDebrief(services, run)
    services.store.db.exec("UPDATE run_details SET details = json_set(details, '$.engineVersion', 99)")
    expect(await openDebrief(services, run)).toEqual({
      ...before,
      obstacle: expect.stringContaining('a newer Setpoint Trainer'),
    })
  })

  test('has no score outside a lesson, and no stretches without a shadow', async () => {
    const services = testServices()
    const spec = unattendedSpec(services, { ...bundledScenario('variable-ore'), hours: 1 }, 'fixed', 1)
    const { run } = await runAndStore(services, { spec })
    expect(await openDebrief(services, run)).toMatchObject({ assessment: null, shadow: null, stretches: [] })
  })

  test('counts a lesson that was given fewer hours as ended early', async () => {
    const services = testServices()
    const spec = unattendedSpec(services, { ...bundledScenario('first-shift'), hours: 0.3 }, 'reference', 1)
    const { run, score } = await runAndStore(services, { spec })
    expect(score).toBeLessThanOrEqual(10)
    const { assessment, explanation } = await openDebrief(services, run)
    expect(assessment.lines.find(({ part }) => part === 'unfinished').explanation).toContain('00:18 of 03:00')
    expect(explanation).toBe('')
    expect(JSON.stringify(assessment)).not.toMatch(/pump/i)
  })

  test('counts a needless call and a sample that are still under way at the end', async () => {
    const services = testServices()
    const moves = [
      [178, { type: 'maintenance', item: 'blower' }],
      [179, { type: 'lab-sample' }],
    ]
    const { record, assessment } = await openDebrief(services, work(services, 'early-warning', { moves }))
    expect(record).toMatchObject({ maintenanceCalls: 1, labSamples: 1 })
    expect(assessment.lines.find(({ title }) => title.includes('only to equipment'))).toMatchObject({
      lost: 4,
    })
  })

  test.each(['early-warning', 'read-the-froth'])(
    'of %s finds no loss in the right call, made early',
    async (id) => {
      const services = testServices()
      const { faults, lesson } = drawScenario(bundledScenario(id), 7)
      const { action } = lesson.solution.find((step) => step.action.type === 'maintenance')
      const moves = [[faults[0].atMinutes + 5, action]]
      expect(await openDebrief(services, work(services, id, { moves }))).toMatchObject({
        stretches: [],
        assessment: { score: 100 },
      })
    },
  )

  test("gives the last five minutes of another's pass almost nothing, and a retry of one's own its due", async () => {
    const services = testServices()
    const { faults, lesson } = drawScenario(bundledScenario('early-warning'), 7)
    const run = work(services, 'early-warning', {
      trainee: 'A',
      moves: [[faults[0].atMinutes + 30, lesson.solution[0].action]],
    })
    const finishedBy = async (trainee) => {
      const { recording } = Recording.branch(services.store, run, { seconds: 175 * 60 }, trainee)
      recording.shift.advance()
      recording.close('finished')
      return (await openDebrief(services, recording.run)).assessment
    }
    expect(await finishedBy('A')).toMatchObject({ passed: true, score: 100 })
    expect(await finishedBy('B')).toMatchObject({ passed: false, score: 1 })
  })

  test('gives no score to a stretch that a backtrack abandoned', async () => {
    const services = testServices()
    const run = work(services, 'cold-start')
    services.store.runs.update(run, { abandoned: true })
    expect((await openDebrief(services, run)).assessment).toBeNull()
  })

  test('is refused while the run is live, and goes when the run is deleted', async () => {
    const services = testServices()
    const { store } = services
    const live = Recording.start(store, unattendedSpec(services, bundledScenario('first-shift'), 'manual', 1))
    await expect(openDebrief(services, live.run)).rejects.toThrow('still running')
    const run = work(services, 'cold-start')
    await openDebrief(services, run)
    store.runs.delete(run)
    expect(store.documents('assessment').list()).toEqual([])
  })
})

test('the worst stretches are where the shadow gained most, and a level shift has none', () => {
  const earned = new Float64Array(81)
  const gain = (row, from, perRow) => perRow * Math.min(Math.max(row - from, 0), 10)
  const shadow = earned.map((_, row) => gain(row, 5, 1) + gain(row, 50, 3))
  expect(worstStretches(earned, shadow)).toEqual([
    { first: 50, last: 60, lost: 30 },
    { first: 5, last: 15, lost: 10 },
  ])
  expect(worstStretches(shadow, shadow)).toEqual([])
  const sooner = earned.map((_, row) => gain(row, 48, 3))
  expect(
    worstStretches(
      sooner,
      earned.map((_, row) => gain(row, 50, 3)),
    ),
  ).toEqual([])
})
