/** Words such as On and Off. They are 1 and 0 in a tag that holds states, but in a flow's column "Off" is no flow rate. */
import { textOf, type Cell } from './table'
import { STATES } from './vocabulary'

/** Stand for the two states until a tag's other values are known. If they are left, they are too large to be good. */
const [OFF, ON] = [-1.25e308, 1.25e308]

export function markOfState(cell: Cell): number | undefined {
  const state = STATES.get(textOf(cell).toLowerCase().replace(/\.$/, ''))
  return state === undefined ? undefined : state ? ON : OFF
}

export function isState(cell: Cell): boolean {
  return markOfState(cell) !== undefined
}

export function settleStates(values: Float64Array): void {
  let [states, otherWords] = [0, 0]
  for (const value of values) {
    if (value === ON || value === OFF || value === 0 || value === 1) states++
    else if (Number.isFinite(value)) return
    else if (Number.isNaN(value)) otherWords++
  }
  if (otherWords > states) return
  for (let i = 0; i < values.length; i++) if (Math.abs(values[i]) === ON) values[i] = Number(values[i] === ON)
}
