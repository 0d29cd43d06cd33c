/** Writes the state's rates of change. Returns the rate of the fastest mode, or 0 if none is stiff. */
export type Rates = (state: Float64Array, rates: Float64Array) => number

/** Classical Runge–Kutta, which takes at least two steps for each time constant of the fastest mode. */
export class RungeKutta {
  private readonly start: Float64Array
  private readonly trial: Float64Array
  private readonly slope: Float64Array

  constructor(
    size: number,
    private readonly rates: Rates,
  ) {
    ;[this.start, this.trial, this.slope] = [0, 1, 2].map(() => new Float64Array(size))
  }

  /** One step of at most `time`, in place. Returns the time that is left. */
  step(state: Float64Array, time: number): number {
    const { start, trial, slope } = this
    let length = time
    for (let i = 0; i < state.length; i++) start[i] = trial[i] = state[i]
    for (let stage = 0; stage < 4; stage++) {
      const fastest = this.rates(trial, slope)
      if (stage === 0 && 2 * fastest * time > 1) length = time / Math.ceil(2 * fastest * time)
      const weight = length * (stage === 0 || stage === 3 ? 1 / 6 : 1 / 3)
      const reach = stage < 2 ? length / 2 : length
      for (let i = 0; i < state.length; i++) {
        state[i] += weight * slope[i]
        trial[i] = start[i] + reach * slope[i]
      }
    }
    return time - length
  }
}
