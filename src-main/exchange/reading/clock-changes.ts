/** When a plant's clock may have gone back. Files seldom say where they are from. */
import { DateTime } from 'luxon'

/** One place for each set of rules. */
const ZONES = [
  ...['New_York', 'Mexico_City', 'Havana', 'Santiago', 'Asuncion', 'Sao_Paulo', 'Nuuk'].map(
    (city) => `America/${city}`,
  ),
  ...['London', 'Berlin', 'Helsinki', 'Moscow'].map((city) => `Europe/${city}`),
  ...['Tehran', 'Jerusalem', 'Amman', 'Beirut', 'Ulaanbaatar'].map((city) => `Asia/${city}`),
  ...['Cairo', 'Casablanca', 'Windhoek'].map((city) => `Africa/${city}`),
  'Australia/Sydney',
]

/**
 * `reading` is the clock's, counted as if it were UTC. A step back is strong evidence, and an autumn night
 * will do, since many plants' computers follow old rules. One repeated stamp needs that very hour to be repeated somewhere.
 */
export function mayBeRepeatedHour(reading: number, stepsBack: boolean): boolean {
  const clock = DateTime.fromMillis(reading, { zone: 'utc' })
  if (clock.hour > 3 && clock.hour < 23) return false
  if (stepsBack && [3, 4, 9, 10, 11].includes(clock.month)) return true
  return ZONES.some((zone) => clock.setZone(zone, { keepLocalTime: true }).getPossibleOffsets().length > 1)
}
