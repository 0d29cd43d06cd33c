import { range } from 'es-toolkit'
import { fitSchema } from '#shared/calibration'
import { importLines } from '../exchange/support'
import { MILL, plantWith } from '../support/sites'

const covered = (tag, mean, trusted) => ({
  tag,
  label: tag,
  unit: '',
  scale: 1,
  mean,
  range: trusted,
  recorded: true,
  moves: trusted[0] < trusted[1] ? 100 : 0,
  learned: trusted[0] < trusted[1],
  trusted,
})

/** The frother never moved in the record, and the air stayed below its best. */
export const TRUSTED = {
  'froth.depth': [16, 30],
  air: [0.9, 1.1],
  collector: [13, 34],
  frother: [14, 14],
}

/** A mill whose equations are exactly right, with the marks of a fit. */
export function fittedMill(changes = {}) {
  const means = { 'froth.depth': 22, air: 1, collector: 21, frother: 14 }
  const fit = fitSchema.parse({
    data: {
      run: 1,
      title: 'June',
      file: null,
      start: null,
      plant: MILL.id,
      rows: 8000,
      hours: 672,
      usedHours: 672,
      heldOutHours: 168,
    },
    forecastHours: 2,
    heldOut: [],
    parameters: [],
    covarianceRoot: [],
    setpoints: Object.entries(TRUSTED).map(([tag, trusted]) => covered(tag, means[tag], trusted)),
    feed: [],
    readings: ['concentrate.grade', 'tail.grade', 'concentrate.flow'].map((tag) => ({
      tag,
      delayMinutes: 0,
      noise: 0.02,
      drift: { sigma: 0.01, hours: 48 },
    })),
    profit: { recordedMoves: 0, meanSetpoints: 0 },
    shiftScatter: null,
    notes: [],
  })
  const site = { id: 'west-mill-fitted', title: 'West mill, fitted', tags: { air: { nominal: 1 } }, fit }
  return plantWith(changes, plantWith(site, MILL).site)
}

const LOGGED = [
  'feed.rate',
  'feed.grade',
  'concentrate.grade',
  'tail.grade',
  'concentrate.flow',
  ...Object.keys(TRUSTED),
]

/** What a historian keeps of a rig: a row every five minutes. `operate` is called with the hour before each. */
export function recordOf(mill, hours, operate) {
  return range(12 * hours + 1).map((row) => {
    operate(row / 12)
    const values = Object.fromEntries(LOGGED.map((id) => [id, mill.shown(id)]))
    mill.run(5)
    return values
  })
}

/** Mapped to the mill as it was before the fit. Returns the run's number. */
export async function importRecord(services, rows) {
  const lines = rows.map((row, i) => [5 * i, ...LOGGED.map((id) => row[id])].join())
  return (await importLines([['Time (min)', ...LOGGED].join(), ...lines], { plant: MILL.id }, services)).run
}
