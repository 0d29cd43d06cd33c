import { assess } from '#main/engine/training/assess'
import { unattendedSpec } from '#main/services/controllers'

/** Stands in for an empty store, which costs more to make than a lesson does to play. */
const NOTHING_SAVED = { store: { documents: () => ({ get: () => undefined, list: () => [] }) } }

/** Scores a lesson under a controller, with `moves` as [minutes, action] and an end at `minutes`. */
export function attempt(
  scenario,
  { controller = 'manual', seed = 1, moves = [], minutes = 60 * scenario.hours } = {},
) {
  const spec = (name) => unattendedSpec(NOTHING_SAVED, scenario, name, seed)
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

export function inOrder(...moves) {
  return moves.flat().sort(([a], [b]) => a - b)
}
