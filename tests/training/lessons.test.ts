import { describe, expect, test } from 'vitest'
import { dueAt } from '#shared/lesson'
import { plantOf } from '#main/engine/plants/registry'
import { checkScenario } from '#main/engine/simulation/validation'
import { bundledScenario } from '../support/plants'
import { parseScenario } from '#main/services/scenarios'
import { bundledScenarios } from '#main/engine/plants/bundled'
import { attempt } from './attempt'
import { testServices } from '../support/services'

/** The lessons were written on seeds 1 to 8. */
const UNSEEN_SEEDS = [101, 202, 303, 404, 505]
const lessons = bundledScenarios().filter(({ lesson }) => lesson)

test('there are twelve lessons or more, at least three on the bioreactor, each with its own place', () => {
  expect(lessons.length).toBeGreaterThanOrEqual(12)
  expect(lessons.filter(({ plant }) => plant.startsWith('bioreactor')).length).toBeGreaterThanOrEqual(3)
  expect(new Set(lessons.map(({ lesson }) => lesson.order)).size).toBe(lessons.length)
})

describe.each(lessons)('$id', (scenario) => {
  const { lesson, faults } = scenario

  test('is complete, fits its plant, and plays in 5 to 15 minutes', () => {
    checkScenario(scenario)
    for (const part of [
      scenario.handover,
      scenario.specification,
      lesson.aims,
      lesson.hints,
      lesson.explanation,
    ])
      expect(part.length).toBeGreaterThan(0)
    const minutes = (60 * scenario.hours) / scenario.speed
    expect(minutes).toBeGreaterThanOrEqual(5)
    expect(minutes).toBeLessThanOrEqual(15)
  })

  test('scores its reference 80 or more, and touching nothing at least 25 less, on unseen seeds', () => {
    for (const seed of UNSEEN_SEEDS) {
      const { score } = attempt(scenario, { controller: 'reference', seed })
      expect(score, `seed ${seed}`).toBeGreaterThanOrEqual(80)
      expect(attempt(scenario, { seed }).score, `seed ${seed}`).toBeLessThanOrEqual(score - 25)
    }
  })

  test('has a reference that leaves a person ten seconds to notice a fault, and calls only for what has failed', () => {
    const plant = plantOf(scenario)
    const onsets = faults.map((plan) => ({ plan, startedAt: 60 * plan.atMinutes, endedAt: null }))
    for (const step of lesson.solution) {
      if (step.after) expect((60 * step.minutes) / scenario.speed).toBeGreaterThanOrEqual(10)
      if (step.action.type !== 'maintenance') continue
      const { plan, startedAt } = onsets.find((each) => each.plan.name === step.after)
      expect(plant.faults.find(({ id }) => id === plan.fault).item).toBe(step.action.item)
      expect(dueAt(step, onsets)).toBeGreaterThan(startedAt)
    }
  })
})

test('in Who is driving? the false assay misleads the learned policy into overdosing', () => {
  const misled = bundledScenario('who-is-driving')
  const honest = {
    ...misled,
    faults: misled.faults.map((plan) => (plan.name === 'analyser' ? { ...plan, size: 0 } : plan)),
  }
  const offSpecification = (scenario) => attempt(scenario).line('specification').lost
  expect(offSpecification(misled)).toBe(20)
  expect(offSpecification(honest)).toBeLessThan(10)
})

test.each([
  [{ hints: [{ text: 'x', minutes: 1, after: 'pumps' }] }, 'lesson.hints[0].after: Unknown fault "pumps"'],
  [{ guide: [{ text: ' ', minutes: 1 }] }, 'lesson.guide[0].text'],
  [{ test: { type: 'hold', tag: 'grade', min: 1 } }, 'lesson.aims[0].test.tag: Unknown tag "grade"'],
  [{ test: { type: 'hold', tag: 'recovery' } }, 'lesson.aims[0].test: give "min" or "max"'],
  [{ test: { type: 'loop', loop: 'cell9.level', mode: 'CAS' } }, 'lesson.aims[0].test.loop: Unknown loop'],
  [
    { test: { type: 'repair', fault: 'rich', minutes: 5 } },
    'lesson.aims[0].test.fault: "Feed grade changes" is not',
  ],
  [
    { test: { type: 'mode', modes: ['manual'], fromMinutes: 9, toMinutes: 9 } },
    'lesson.aims[0].test.toMinutes',
  ],
  [{ test: { type: 'mode', modes: ['manual'], fromMinutes: 999 } }, 'lesson.aims[0].test.fromMinutes'],
])('a wrong lesson is refused with the name of its field: %j', ({ test: aimTest, ...wrong }, message) => {
  const scenario = bundledScenario('first-shift')
  const aims = aimTest ? [{ text: 'x', points: 1, test: aimTest }] : []
  const lesson = { ...scenario.lesson, aims, ...wrong }
  expect(() => parseScenario(testServices(), { ...scenario, lesson }, 'mine.json')).toThrow(
    `mine.json: ${message}`,
  )
})
