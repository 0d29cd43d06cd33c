import { fitSchema } from '#shared/calibration'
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
    notes: [],
  })
  const site = { id: 'west-mill-fitted', title: 'West mill, fitted', tags: { air: { nominal: 1 } }, fit }
  return plantWith(changes, plantWith(site, MILL).site)
}
