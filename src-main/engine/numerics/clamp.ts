/** Small enough to be inlined in the tick, where a library's variadic clamp is not. Keeps NaN. */
export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value
}
