/** The parts of jStat in use; it ships no types. */
declare module 'jstat' {
  const jStat: {
    studentt: {
      inv(probability: number, degreesOfFreedom: number): number
      cdf(t: number, degreesOfFreedom: number): number
    }
    centralF: { cdf(f: number, numeratorFreedom: number, denominatorFreedom: number): number }
    /** The regularised incomplete beta function. */
    ibeta(x: number, a: number, b: number): number
    /** With `sample` true, divides by n − 1. */
    stdev(values: readonly number[], sample: boolean): number
    variance(values: readonly number[], sample: boolean): number
    /** With `exclusive` false, interpolates as spreadsheets do. */
    percentile(values: readonly number[], share: number, exclusive: boolean): number
  }
  export default jStat
}
