/** The units in which plants record what the simulated ones measure. */

const SECONDS = { ms: 0.001, s: 1, min: 60, h: 3600, d: 86400 }
const KILOGRAMS = { mg: 1e-6, g: 0.001, kg: 1, t: 1000, lb: 0.45359237, st: 907.18474 }
const LITRES = { ml: 0.001, l: 1, m3: 1000, gal: 3.785411784 }
const METRES = { um: 1e-6, mm: 0.001, cm: 0.01, m: 1, in: 0.0254, ft: 0.3048 }

type Sizes = Readonly<Record<string, number>>

function per(above: Sizes, below: Sizes): Sizes {
  return Object.fromEntries(
    Object.entries(above).flatMap(([a, size]) =>
      Object.entries(below).map(([b, by]) => [`${a}/${b}`, size / by]),
    ),
  )
}

/** Each table holds the units of one quantity. */
const QUANTITIES: readonly Sizes[] = [
  SECONDS,
  KILOGRAMS,
  LITRES,
  METRES,
  per(KILOGRAMS, SECONDS),
  per(LITRES, SECONDS),
  per(METRES, SECONDS),
  per(KILOGRAMS, LITRES),
  per({ 1: 1 }, SECONDS),
  per({ $: 1 }, SECONDS),
  { ...per(KILOGRAMS, KILOGRAMS), fraction: 1, '%': 0.01, ppm: 1e-6 },
]

/** Russian and Chinese plants write units in their own scripts. */
// prettier-ignore
const SYMBOLS: Readonly<Record<string, string>> = {
  с: 's', мин: 'min', ч: 'h', час: 'h', сут: 'd', мг: 'mg', г: 'g', кг: 'kg', т: 't', мл: 'ml', л: 'l', мкм: 'um', мм: 'mm', см: 'cm', м: 'm',
  秒: 's', 分钟: 'min', 时: 'h', 小时: 'h', 天: 'd', 克: 'g', 千克: 'kg', 吨: 't', 毫升: 'ml', 升: 'l', 立方米: 'm3', 微米: 'um', 毫米: 'mm', 厘米: 'cm', 米: 'm',
}

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/^(wt\.? ?)?%.*|^percent$|^pct$/, '%'],
  [/\s+/g, ''],
  [/μ|^micro(?=m)/, 'u'],
  [/^microns?$/, 'um'],
  [/^m?tph$/, 't/h'],
  [/^stph$/, 'st/h'],
  [/^tpd$/, 't/d'],
  [/^lpm$/, 'l/min'],
  [/^gpm$/, 'gal/min'],
  [/^gpt$/, 'g/t'],
  [/\b(hrs?|hours?)\b/, 'h'],
  [/\b(mins|minutes?)\b/, 'min'],
  [/\b(msecs?|milliseconds?)\b/, 'ms'],
  [/\b(secs?|seconds?)\b/, 's'],
  [/\bdays?\b/, 'd'],
  [/\btonnes?\b/, 't'],
  [/^([a-z]+)\^?[-−]1$/, '1/$1'],
]

function plain(unit: string): string {
  const text = unit
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/[\p{sc=Cyrillic}\p{sc=Han}]+/gu, (word) => SYMBOLS[word] ?? word)
  return SPELLINGS.reduce((spelling, [from, to]) => spelling.replace(from, to), text)
}

/** What to multiply by to go from one unit to another. Null where they measure different things, or one is unknown. */
export function conversionFactor(from: string, to: string): number | null {
  const [a, b] = [plain(from), plain(to)]
  if (a === b) return 1
  const sizes = QUANTITIES.find((each) => Object.hasOwn(each, a) && Object.hasOwn(each, b))
  return sizes ? Number((sizes[a] / sizes[b]).toPrecision(15)) : null
}

/** Whether text is plainly a unit, rather than a name or a remark. */
export function isUnit(text: string): boolean {
  const unit = plain(text)
  const others = /^(°.*|deg.*|[kmh]?pa|m?bar[ag]?|psi[ag]?|rpm|[km]?[wv]h?|m?a|volts?|amps?|hz|ph|nm3\/h|-)$/
  return others.test(unit) || QUANTITIES.some((sizes) => Object.hasOwn(sizes, unit))
}
