/** How far a controller that learns as it runs has come. */
export interface Adaptation {
  /** When it last decided. It does not while it is held. */
  seconds: number
  /** What it did with the period before that: learned from it, left it out, or met a plant that has changed. */
  last: 'learned' | 'skipped' | 'surprised'
  /** The time that it has learned from. */
  hours: number
  /** From 0 to 1. It falls again when the plant changes. */
  sureness: number
  /** For each set-point that it corrects, in that tag's unit: the largest probe, and the correction now. */
  setpoints: { tag: string; probe: number; correction: number }[]
  /** What it has learned, which is all that a saved policy needs. */
  gains: number[][]
}
