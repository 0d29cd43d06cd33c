import { assess } from '#main/engine/training/assess'
import { unattendedSpec } from '#main/services/controllers'
import { testServices } from '../support/services'

/** Scores a lesson under a controller, with `moves` as [minutes, action] and an end at `minutes`. */
export function attempt(
  scenario,
  { controller = 'manual', seed = 1, moves = [], minutes = 60 * scenario.hours } = {},
) {
  const services = testServices()
  const spec = (name) => unattendedSpec(services, scenario, name, seed)
  const assessment = assess({
    worked: spec(controller),
    reference: spec('reference'),
    untouched: spec('manual'),
    events: moves.map(([at, action]) => ({ seconds: 60 * at, kind: 'action', text: '', action })),
    seconds: 60 * minutes,
  })
  return { ...assessment, line: (part) => assessment.lines.find((line) => line.part === part) }
}

export function dollarsIn(text) {
  return text.match(/(?<=\$)[\d,]+/g).map((amount) => Number(amount.replaceAll(',', '')))
}
