import type { Comparison } from './comparison'
import { COLUMNS_KEY, describeComparison, pairsTable, resultsTable, tracedSeeds } from './comparison-table'
import { controllerLook, isBuiltIn, type ControllerLook } from './controllers'
import { withUnit } from './format'
import type { Report } from './report'

/** A stored run wears its controller's colour, unless another contestant has it. */
export function contestantLooks({ controllers }: Comparison): ControllerLook[] {
  let others = 0
  return controllers.map(({ name, playedBy = name }) => {
    const isSole =
      name === playedBy ||
      controllers.filter((each) => (each.playedBy ?? each.name) === playedBy).length === 1
    const wearer = isSole ? playedBy : name
    return controllerLook(wearer, isBuiltIn(wearer) ? 0 : others++)
  })
}

/** `notes` are what else its reader must know, such as what a re-work assumed. */
export function comparisonReport(comparison: Comparison, notes: readonly string[] = []): Report {
  const { scenario, channels, controllers, findings } = comparison
  const looks = contestantLooks(comparison)
  const trends = channels.map((channel, position) => ({
    label: withUnit(channel),
    lines: controllers.map(({ label, traces }, i) => ({
      label,
      hours: Array.from(traces[position].seconds, (seconds) => seconds / 3600),
      values: Array.from(traces[position].values),
      colour: looks[i].colour,
      dash: looks[i].dash,
    })),
  }))
  return {
    title: `Comparison: ${scenario.title}`,
    subtitle: `On ${scenario.plant}: ${describeComparison(comparison)}.`,
    sections: [
      { heading: 'Findings', points: [...findings, ...notes] },
      { heading: 'Results', table: resultsTable(comparison), caption: COLUMNS_KEY },
      { heading: 'Every pair', table: pairsTable(comparison) },
      { heading: 'Trends', trends, caption: `True values on ${tracedSeeds(comparison)}.` },
    ],
  }
}
