import type { Database } from 'better-sqlite3'
import type { RunEvent } from '#shared/run'

export interface EventSearch {
  run: number
  words: string
  /** Whether hidden events may be found. */
  revealed: boolean
  limit: number
}

/** The newest events whose text or kind holds every word, in any letter case. Newest first. */
export function searchEvents(db: Database, { run, words, revealed, limit }: EventSearch): RunEvent[] {
  const patterns = (words.normalize().match(/\S+/g) ?? []).map(patternOf)
  const holdsWords = patterns.map(() => ` AND (event ->> 'text' GLOB ? OR kind GLOB ?)`).join('')
  const sql = `SELECT event FROM events WHERE run = ? AND (? OR event ->> 'hidden' IS NOT 1)${holdsWords}
    ORDER BY seconds DESC, id DESC LIMIT ?`
  return db
    .prepare<unknown[], string>(sql)
    .pluck()
    .all(run, Number(revealed), ...patterns.flatMap((pattern) => [pattern, pattern]), limit)
    .map((text) => JSON.parse(text) as RunEvent)
}

/** LIKE folds the case of English letters only, so each letter becomes a set of its forms. */
function patternOf(word: string): string {
  const sets = word.replace(/[\p{L}*?[−-]/gu, (character) => {
    // The log writes a true minus sign, and a keyboard has a hyphen.
    if ('-−'.includes(character)) return '[-−]'
    const forms = [character, character.toLowerCase(), character.toUpperCase()]
    return `[${forms.filter(({ length }) => length === character.length).join('')}]`
  })
  return `*${sets}*`
}
