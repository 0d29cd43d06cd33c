/** Writes the state's rates of change. Returns the rate of the fastest mode, or 0 if none is stiff. */
export type Rates = (state: Float64Array, rates: Float64Array) => number

/** Classical Runge–Kutta, which takes at least two steps for each time constant of the fastest mode. */
export class RungeKutta {
  private readonly sum: Float64Array
  private readonly trial: Float64Array
  private readonly slope: Float64Array

  constructor(
    size: number,
    private readonly rates: Rates,
  ) {
    ;[this.sum, this.trial, this.slope] = [0, 1, 2].map(() => new Float64Array(size))
  }

  /** One step of at most `time`, in place. Returns the time that is left. */
  step(state: Float64Array, time: number): number {
    const { sum, trial, slope } = this
    const size = state.length
    const fastest = this.rates(state, sum)
    const length = 2 * fastest * time > 1 ? time / Math.ceil(2 * fastest * time) : time
    const half = length / 2
    for (let i = 0; i < size; i++) trial[i] = state[i] + half * sum[i]
    for (let stage = 2; stage <= 3; stage++) {
      const reach = stage === 2 ? half : length
      this.rates(trial, slope)
      for (let i = 0; i < size; i++) {
        trial[i] = state[i] + reach * slope[i]
        sum[i] += 2 * slope[i]
      }
    }
    this.rates(trial, slope)
    for (let i = 0; i < size; i++) state[i] += length * (1 / 6) * (sum[i] + slope[i])
    return time - length
  }
}
