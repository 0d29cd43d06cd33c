/** Time stamps as historians write them. */
import { halfOfDay } from './calendar-words'
import { isDate } from './dates'
import type { Cell } from './table'

export interface Stamp {
  /** Empty for a time of day alone. */
  date: string
  /** Since midnight; null for a date alone. */
  milliseconds: number | null
  /** Minutes east of UTC; NaN where none is given. */
  offset: number
}

/** A zone such as CET is passed over: the time stays as it is written. */
const ZONE = String.raw`(?:(z|utc|gmt)|[a-z]{2,3}t|msk|mes?z|wib|wita)? ?(?:([+-])(0?\d|1[0-4]):?(\d\d)?)?`
const TIME = String.raw`(\d{1,4}):(\d\d)(?::(\d\d)(?:[.,:](\d+))?)? ?(?:([ap])\.? ?m\.?)? ?${ZONE}`
const USUAL = new RegExp(String.raw`^(?:(.{6,60}?)(?:t|,? +|_))?${TIME}$`, 'i')
const LONGEST = 100

/** Turn other ways of writing into the usual one. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\p{Cf}/gu, ''],
  [/\s+/g, ' '],
  [/^((?:19|20)\d{6})[T_ ]?([0-2]\d)([0-5]\d)([0-5]\d)(Z?)$/, '$1 $2:$3:$4$5'],
  [/^((?:19|20)\d{6})[T_ ]?([0-2]\d)([0-5]\d)$/, '$1 $2:$3'],
  [/(?<=\d)[T_ ](\d\d)-(\d\d)-(\d\d)$/, ' $1:$2:$3'],
  [/^(\d\d?:\d\d) ?[-–] ?\d\d?:\d\d$/, '$1'],
  [/^(\d\d?)-(\d\d?)月 ?-(\d\d)(?!\d)/, '20$3-$2-$1'],
  [/^(\d\d)(?= ?[年년])/, '20$1'],
  [/(\d{4}) ?[年년] ?(\d\d?) ?[月월] ?(\d\d?) ?[日일号] ?/, '$1-$2-$3 '],
  [/(\d\d?) ?[时時点시] ?(\d\d) ?[分분] ?(\d\d) ?[秒초]/, '$1:$2:$3'],
  [/(?<![\d:])(\d\d?) ?[时時点시h] ?(\d\d)( ?[分분]|$)/, '$1:$2'],
  [/(?<=\d{4}.* |[-/.]\d\d )(\d\d?)\.(\d\d)\.(\d\d(?:[.,]\d+)?)(?=\D*$)/, '$1:$2:$3'],
  [/(?<=\d{4}.* |\d[-/.]\d\d )(\d\d?)\.(\d\d)(?=\D*$)/, '$1:$2'],
  [/(?<=:\d\d.*) ?(\(.*\)|\[.*\]|uhr|hr?s?\.?)$/i, ''],
  // Java and C put the year last, and some programs the whole date.
  [/^(\D+\d\d?) (\d\d?:\d\d.*) (\d{4})$/, '$1 $3 $2'],
  [/^(\d\d?:\d\d\S*?(?: [ap]m)?),? (\d+[-/.].*\d)$/i, '$2 $1'],
  [/ - (?=\d\d?:)/, ' '],
]

/** Another language's AM or PM may stand on either side of the time. */
function withPlainHalf(text: string): string {
  const [, before, time, after] = /^(.*?)(\d\d?:\d[\d:.,]*)(.*)$/.exec(text) ?? []
  if (!time) return text
  const [leading = '', trailing = ''] = [/\p{L}[\p{L}.]* ?$/u.exec(before)?.[0], /^\D+$/.exec(after)?.[0]]
  const [first, last] = [leading && halfOfDay(leading), trailing && halfOfDay(trailing)]
  if (first) return `${before.slice(0, -leading.length).trim()} ${time} ${first}${after}`.trim()
  return last ? `${before}${time} ${last}` : text
}

export function parseStamp(text: string): Stamp | null {
  if (text.length > LONGEST) return null
  const usual = parseUsual(text)
  if (usual || !/\d\D+\d|\d{12}/.test(text)) return usual
  const spelled = SPELLINGS.reduce(
    (each, [from, to]) => each.replace(from, to),
    text.normalize('NFKC'),
  ).trim()
  return parseUsual(spelled) ?? parseUsual(withPlainHalf(spelled))
}

/** Most lines have the date of the line before. */
let lastDate = ''

function parseUsual(text: string): Stamp | null {
  const match = USUAL.exec(text)
  const date = match ? (match[1] ?? '') : text
  if (date !== '' && date !== lastDate && !isDate(date)) return null
  lastDate = date
  if (!match) return date ? { date, milliseconds: null, offset: NaN } : null
  const [, , hour, minute, second = '0', fraction, half, utc, sign, zoneHour, zoneMinute = '0'] = match
  if (Number(minute) > 59 || Number(second) > 60 || Number(hour) > (half ? 12 : date ? 24 : Infinity))
    return null
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour)
  const seconds =
    3600 * hours + 60 * Number(minute) + Number(second) + (fraction ? Number(`0.${fraction}`) : 0)
  const offset = sign ? Number(`${sign}1`) * (60 * Number(zoneHour) + Number(zoneMinute)) : utc ? 0 : NaN
  return { date, milliseconds: Math.round(1000 * seconds), offset }
}

/** Eight digits alone may be any number, and are a date only under such a heading. */
export function isStamp(cell: Cell): boolean {
  return (
    typeof cell === 'string' &&
    !/^[\s+-]*\d{0,11}([.,]\d*)?\s*$/.test(cell) &&
    parseStamp(cell.trim()) !== null
  )
}
