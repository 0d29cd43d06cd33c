import { expect, test } from 'vitest'
import { findById } from '#shared/errors'
import { getPlant } from '../support/plants'
import { BANK, rig } from './rig'

const ID = 'feed.rate:high'
const { trip, delaySeconds } = findById(getPlant(BANK).alarms, ID, 'alarm')
const DELAY = delaySeconds / 60
const [HIGH, IN_DEADBAND, NORMAL] = [
  trip.above + 10,
  trip.above - trip.deadband + 1,
  trip.above - trip.deadband - 1,
]

/** A bank whose feed rate takes each value from the minute given. */
function feeding(rates) {
  const seconds = Object.keys(rates).map((minutes) => 60 * Number(minutes))
  return rig({ recorded: [{ tag: 'feed.rate', seconds, values: Object.values(rates) }] })
}

const timesOf = (bank, kind) =>
  bank.events(kind).flatMap(({ subject, seconds }) => (subject === ID ? seconds / 60 : []))

test('an alarm is raised once its trip has lasted for the delay', () => {
  const bank = feeding({ 0: NORMAL, 10: HIGH }).run(10 + DELAY - 0.5)
  expect(bank.alarm(ID)).toBeUndefined()
  expect(bank.run(0.5).alarm(ID)).toMatchObject({ active: true, acknowledged: false })
  expect(bank.simulation.status.sounding).toBe(true)
})

test('trips that are shorter than the delay do not add up', () => {
  const bank = feeding({ 0: NORMAL, 10: HIGH, 11: NORMAL, 12: HIGH, 13: NORMAL, 14: HIGH, 15: NORMAL })
  expect(timesOf(bank.run(30), 'alarm')).toEqual([])
})

test('an alarm does not chatter within its deadband', () => {
  const bank = feeding({ 0: HIGH, 10: IN_DEADBAND, 20: HIGH, 30: NORMAL }).run(40)
  expect(timesOf(bank, 'alarm')).toEqual([DELAY])
  expect(timesOf(bank, 'alarm-clear')).toEqual([30])
})

test('an alarm that returns to normal stays listed until it is acknowledged', () => {
  const bank = feeding({ 0: HIGH, 10: NORMAL }).run(20)
  expect(bank.alarm(ID)).toMatchObject({ active: false, acknowledged: false })
  expect(bank.act({ type: 'acknowledge', alarm: ID }).alarm(ID)).toBeUndefined()
})

test('an acknowledged alarm stays listed, in silence, until it returns to normal', () => {
  const bank = feeding({ 0: HIGH, 10: NORMAL }).run(5).act({ type: 'acknowledge' })
  expect(bank.alarm(ID)).toMatchObject({ active: true, acknowledged: true })
  expect(bank.simulation.status.sounding).toBe(false)
  expect(bank.run(10).alarm(ID)).toBeUndefined()
})

test('silence stops the horn until the next alarm, and acknowledges nothing', () => {
  const bank = feeding({ 0: HIGH }).run(5).act({ type: 'silence' })
  expect(bank.simulation.status.sounding).toBe(false)
  expect(bank.alarm(ID).acknowledged).toBe(false)
  expect(bank.inject('air-loss').run(2).simulation.status.sounding).toBe(true)
})

test('a shelved alarm is quiet, and comes back when its time is up', () => {
  const bank = feeding({ 0: HIGH }).run(5).act({ type: 'shelve', alarm: ID, minutes: 30 }).run(10)
  expect(bank.alarm(ID)).toMatchObject({ active: false, shelvedUntil: 35 * 60 })
  expect(timesOf(bank.run(30), 'alarm')).toEqual([DELAY, 35 + DELAY])
})

test('an alarm can be taken off the shelf early', () => {
  const bank = feeding({ 0: HIGH }).act({ type: 'shelve', alarm: ID, minutes: 600 }).run(10)
  bank.act({ type: 'shelve', alarm: ID, minutes: 0 }).run(DELAY + 0.5)
  expect(bank.alarm(ID)).toMatchObject({ active: true, shelvedUntil: null })
})

test('losing the measurement keeps its alarm, and raises one of its own', () => {
  const bank = feeding({ 0: HIGH, 10: NORMAL }).run(5).inject('feed.rate:dropout').run(20)
  expect(bank.alarm(ID).active).toBe(true)
  expect(bank.alarm('feed.rate:bad').active).toBe(true)
})

test('a frozen reading raises an alarm once it is stale', () => {
  const bank = rig().inject('feed.rate:freeze').run(10)
  expect(bank.alarm('feed.rate:bad')).toBeUndefined()
  expect(bank.run(5).alarm('feed.rate:bad').active).toBe(true)
})

test('alarms go by the reading, and not by the truth', () => {
  expect(rig().inject('feed.rate:bias', { size: 400 }).run(10).alarm(ID).active).toBe(true)
  expect(feeding({ 0: HIGH }).inject('feed.rate:bias', { size: -200 }).run(10).alarm(ID)).toBeUndefined()
})

test('a stopped bank raises none of the alarms that mean nothing then', () => {
  expect(rig({ startFrom: 'stopped' }).run(60).events('alarm')).toEqual([])
})
