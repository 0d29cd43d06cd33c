import { GAP } from './format'

/** A value of unknown scale, to six figures. */
export function formatFigure(value: number | null): string {
  return value === null ? GAP : String(Number(value.toPrecision(6))).replace(/^-/, '−')
}
