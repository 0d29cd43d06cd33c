/** The words for months, weekdays, AM and PM in many languages, from the locale data. Each list loads at first use. */
import { memoize, once, uniq } from 'es-toolkit'
import { Info } from 'luxon'

// prettier-ignore
const LOCALES = [
  'en', 'es', 'es-PE', 'pt', 'fr', 'de', 'de-AT', 'it', 'nl', 'af', 'sv', 'nb', 'da', 'fi', 'pl', 'cs', 'sk', 'hu', 'ro', 'hr',
  'sl', 'sr', 'sr-Latn', 'bg', 'ru', 'uk', 'kk', 'el', 'tr', 'id', 'ms', 'vi', 'zh', 'zh-TW', 'ja', 'ko', 'ar', 'fa',
]

/** Windows shortens März in a way of its own. */
const OTHER_SPELLINGS: Readonly<Record<string, string>> = { mrz: 'marz' }

const DATE_FIELDS = ['year', 'month', 'day', 'hour', 'minute', 'second'] as const
export type DateField = (typeof DATE_FIELDS)[number]

/** Without capitals, accents, dots or spaces, which programs write as they please. */
function folded(word: string): string {
  return word
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\p{M}.\s]/gu, '')
}

const monthNames = memoize((locale: string): string[][] => {
  const lists = (['long', 'short'] as const).flatMap((length) => [
    Info.months(length, { locale }),
    Info.monthsFormat(length, { locale }),
  ])
  return lists[0].map((_, month) => lists.map((names) => folded(names[month])))
})

/** From 1. A name may be cut to three letters or more, so long as it fits only one month. */
function monthIn(locale: string, word: string): number | undefined {
  const spelled = OTHER_SPELLINGS[folded(word)] ?? folded(word)
  const fitting = monthNames(locale).flatMap((names, month) =>
    names.some((name) => (spelled.length < 3 ? name === spelled : name.startsWith(spelled))) ? month + 1 : [],
  )
  return fitting.length === 1 ? fitting[0] : undefined
}

export function isMonthName(word: string): boolean {
  return LOCALES.some((locale) => monthIn(locale, word) !== undefined)
}

/**
 * The months that each of a file's month names may be. Languages differ: listopad is November in Polish
 * and October in Croatian. So only those are asked that know every name, if any does.
 */
export function monthsOf(words: readonly string[]): Map<string, number[]> {
  const knowsAll = (locale: string): boolean => words.every((word) => monthIn(locale, word) !== undefined)
  const fluent = knowsAll('en') ? ['en'] : LOCALES.filter(knowsAll)
  const asked = fluent.length > 0 ? fluent : LOCALES
  return new Map(words.map((word) => [word, uniq(asked.flatMap((locale) => monthIn(locale, word) ?? []))]))
}

const weekdayNames = memoize((locale: string): string[] =>
  (['long', 'short'] as const).flatMap((length) => Info.weekdaysFormat(length, { locale })).map(folded),
)

export function isWeekday(word: string): boolean {
  const spelled = folded(word)
  return LOCALES.some((locale) =>
    weekdayNames(locale).some((name) => (spelled.length < 3 ? name === spelled : name.startsWith(spelled))),
  )
}

const joiners = once(() => {
  const formats = LOCALES.map(
    (locale) => new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeStyle: 'short' }),
  )
  const literals = formats
    .flatMap((format) => format.formatToParts(0))
    .filter(({ type }) => type === 'literal')
  return new Set(
    ['of', 'del', 'la', 'feira', 'года', ...literals.flatMap(({ value }) => value.split(/\P{L}+/u))].map(
      folded,
    ),
  )
})

/** Whether it is one of the small words within a date, or between it and the time: "de", "at", "г". */
export function isJoiner(word: string): boolean {
  return joiners().has(folded(word))
}

const halves = once(
  () =>
    new Map(
      LOCALES.flatMap((locale) =>
        Info.meridiems({ locale }).map((word, i) => [folded(word), i === 0 ? 'am' : 'pm'] as const),
      ),
    ),
)

export function halfOfDay(words: string): 'am' | 'pm' | undefined {
  return halves().get(folded(words))
}

const fields = once(
  () =>
    new Map<string, DateField>([
      ...LOCALES.flatMap((locale) => {
        const names = new Intl.DisplayNames(locale, { type: 'dateTimeField' })
        return DATE_FIELDS.map((field) => [folded(names.of(field) ?? field), field] as const)
      }),
      ...Object.entries({
        year: ['yr', 'yyyy', 'yy', 'y'],
        month: ['mo', 'mon', 'mm', 'm'],
        day: ['dd', 'dy', 'd'],
        hour: ['hr', 'hh', '时'],
        minute: ['min', 'mi', 'mn'],
        second: ['sec', 'ss', 'seg'],
      }).flatMap(([field, words]) => words.map((word) => [word, field as DateField] as const)),
    ]),
)

/** The part of a date or time that a column's name stands for, such as Año or 月. */
export function dateFieldOf(name: string): DateField | undefined {
  return fields().get(folded(name))
}
