/** The lines of the history: selected, searched and sorted. */
import type { Database } from 'better-sqlite3'
import { chiefController, creditsOf, describeCredits, operatorLabel, type Credit } from '#shared/credit'
import type { RunSummary } from '#shared/run'
import { runQuerySchema, type RunQuery } from '#shared/run-query'
import { DESK_LOG, parseDeskLog } from './seats'

const SUMMARY = `SELECT id AS run, kind, title, plant, scenario, controller, seed, trainee, ${DESK_LOG} AS credits,
  purpose, status, abandoned, created_at AS createdAt, seconds AS hours, mean_profit AS meanProfit, score, note, parent,
  branch_seconds AS branchSeconds FROM runs WHERE status != 'draft'`

/** A summary before `finish`, whose `hours` are still seconds. */
type Row = Omit<RunSummary, 'abandoned' | 'credits'> & { abandoned: number; credits: string | null }

const ALPHABET = new Intl.Collator('en')

/** In place, since copying each row would double the time that a long history takes. */
function finish(row: Row): RunSummary {
  const credits = row.credits === null ? [] : creditsOf(parseDeskLog(row.credits), row.hours)
  const controller = credits.length > 0 ? chiefController(credits) : null
  const finished = { hours: row.hours / 3600, abandoned: row.abandoned === 1, controller, credits }
  return Object.assign<object, typeof finished>(row, finished) as RunSummary
}

export function findRun(db: Database, run: number): RunSummary | undefined {
  return db.prepare<[number], Row>(`${SUMMARY} AND id = ?`).all(run).map(finish).at(0)
}

/** Who ran the first `seconds` of a run. */
export function creditsUntil(db: Database, run: number, seconds: number): Credit[] {
  const log = db
    .prepare<[number], string | null>(`SELECT ${DESK_LOG} FROM runs WHERE id = ?`)
    .pluck()
    .get(run)
  return log ? creditsOf(parseDeskLog(log), seconds) : []
}

/** A controller is found by its id as well as its label, and a person by `manual`. */
function searchedText({ run, title, note, trainee, scenario, plant, credits }: RunSummary): string {
  const operators = credits.map((credit) => `${operatorLabel(credit)} ${chiefController([credit])}`)
  return [run, title, note, trainee, scenario, plant, ...operators].join(' ').toLowerCase()
}

export function listRuns(db: Database, query: RunQuery): RunSummary[] {
  const { search, order, descending, limit, ...filters } = runQuerySchema.parse(query)
  const equal = Object.entries(filters).filter(([, value]) => value !== undefined)
  const words = search.toLowerCase().split(/\s+/).filter(Boolean)
  // Credits are worked out here, so SQL cannot search or sort by them.
  const byOperator = order === 'operator'
  const sorting = byOperator ? '' : `${order} COLLATE NOCASE ${descending ? 'DESC' : 'ASC'} NULLS LAST,`
  const sql = `${SUMMARY}${equal.map(([column]) => ` AND ${column} = ?`).join('')} ORDER BY ${sorting} id DESC LIMIT ?`
  const runs = db
    .prepare<unknown[], Row>(sql)
    .all(...equal.map(([, value]) => value), byOperator || words.length > 0 ? -1 : (limit ?? -1))
    .map(finish)
  const found = words.length === 0 ? runs : runs.filter((run) => hasAll(searchedText(run), words))
  return (byOperator ? sortByOperator(found, descending ? -1 : 1) : found).slice(0, limit)
}

function hasAll(text: string, words: readonly string[]): boolean {
  return words.every((word) => text.includes(word))
}

function sortByOperator(runs: readonly RunSummary[], direction: number): RunSummary[] {
  return runs
    .map((run) => ({ run, name: describeCredits(run.credits) }))
    .sort((a, b) => direction * ALPHABET.compare(a.name, b.name))
    .map(({ run }) => run)
}
