/** A plant that the fitter is not told about, and a crew that runs it. Plain data, for the unit and the app tests alike. */

/** What its engineer knows of it. */
export const KNOWN_SITE = { format: 1, id: 'hill-mill', title: 'Hill mill', basedOn: 'flotation-bank' }
/** What nobody knows. */
const TRUE_COEFFICIENTS = {
  'rate.liberated': 1.2,
  'rate.gangue': 0.0095,
  'dose.locked': 25,
  'air.peak': 1.45,
}

const HABITS = { 'froth.depth': 27, air: 1.2, collector: 27, frother: 17 }
export const LOGGED_TAGS = [
  'feed.rate',
  'feed.grade',
  'concentrate.grade',
  'tail.grade',
  'concentrate.flow',
  ...Object.keys(HABITS),
]

/** Each hour one set-point in turn goes to within a quarter of its habit, along a golden-ratio sequence. */
function moves(hours) {
  const habits = Object.entries(HABITS)
  return Array.from({ length: hours }, (_, hour) => {
    const [tag, habit] = habits[hour % habits.length]
    const value = habit * (0.75 + 0.5 * ((hour * 0.618034) % 1))
    return { minutes: 60 * hour, action: { type: 'set', tag, value } }
  })
}

/** A scenario file of the true plant. */
export function crewScenario(days, { still = false } = {}) {
  return {
    id: 'crew',
    title: 'Crew',
    plant: 'flotation-bank',
    settings: TRUE_COEFFICIENTS,
    hours: 24 * days,
    start: HABITS,
    wander: Object.entries({
      'feed.rate': 0.06,
      'feed.grade': 0.18,
      'feed.oxidised': 0.5,
      'feed.p80': 0.06,
    }).map(([tag, sigma]) => ({ tag, sigma, hours: 8 })),
    script: still ? [] : moves(24 * days),
  }
}

/** Keeps the heading of an exported run, and a row for every five minutes. */
export function asHistorianFile(csv) {
  return csv
    .split('\n')
    .filter((line, i) => i === 0 || parseFloat(line) % 300 === 0)
    .join('\n')
}
