/** What the trends show. The choices last for each plant and each imported file, through a restart too. */
import { useLocalStorage } from '@vueuse/core'
import { uniq } from 'es-toolkit'
import { computed, watch, type Ref, type WritableComputedRef } from 'vue'
import type { RunView } from '#shared/live'
import type { Stretch } from '../charts/stretch'
import { timeContext, type TimeContext } from '../charts/time-context'
import { useQuery } from '../stores/query'
import type { RunFeed } from './run-context'

const SPANS = [0.25, 1, 2, 4, 8, 12, 24, 72, 168, 720, 8760].map((hours) => 3600 * hours)
const FEWEST_ROWS_SHOWN = 6

/** Where each replay was left, until the app closes. A live shift always comes back to the present. */
const heldInReplays = new Map<string, Stretch | null>()

/** The instructor's choices are kept apart, since they would tell the trainee where to look. */
function remembered<Value>({ view, forInstructor }: RunFeed, name: string, first: Value): Ref<Value> {
  const subject = view.source ? `file ${view.source.file}` : view.summary.plant
  const key = `${forInstructor ? 'instructor ' : ''}trends of ${subject}: ${name}`
  return useLocalStorage(key, first, { writeDefaults: false })
}

export function usualTrends({ view: { plant, channels }, forInstructor }: RunFeed): string[] {
  const ids = channels.map(({ id }) => id)
  const preferred = plant?.display.trends.filter((id) => ids.includes(id)) ?? []
  return uniq([...preferred, ...ids]).slice(0, forInstructor ? 2 : 4)
}

export function useTrendedTags(feed: RunFeed): WritableComputedRef<string[]> {
  const chosen = remembered<string[]>(feed, 'tags', [])
  const has = (id: string): boolean => feed.view.channels.some((channel) => channel.id === id)
  return computed({
    get: () => usualTrends(feed).map((usual, i) => (has(chosen.value[i]) ? chosen.value[i] : usual)),
    set: (ids) => (chosen.value = ids),
  })
}

/** In seconds. A live shift counts as long as it is going to be. */
export function lengthOf({ view: { scenario, summary }, isLive }: RunFeed): number {
  return Math.max(3600 * (isLive && scenario ? scenario.hours : summary.hours), 60)
}

function scanOf({ scenario, plant }: RunView): number {
  return scenario && plant ? plant.scanSeconds : 0
}

/** The last of `spans` is the whole run. */
export function useSpan(feed: RunFeed): { spans: number[]; span: WritableComputedRef<number> } {
  const [length, scan] = [lengthOf(feed), scanOf(feed.view)]
  const spans = [...SPANS.filter((each) => each < length && each >= 12 * scan), length]
  const usual = feed.isLive ? Math.max(4 * 3600, 480 * scan) : Infinity
  const chosen = remembered(feed, feed.isLive ? 'live span' : 'replay span', usual)
  const span = computed({
    get: () => spans.findLast((each) => each <= chosen.value) ?? spans[0],
    set: (seconds) => (chosen.value = seconds === length ? Infinity : seconds),
  })
  return { spans, span }
}

export function useTrendTime(feed: RunFeed): TimeContext {
  const { run, createdAt } = feed.view.summary
  const scan = scanOf(feed.view)
  const rowSeconds = useQuery('runs.rowSeconds', () => (scan ? null : run))
  const time = timeContext(
    () => [0, feed.isLive ? feed.shownUntil() : lengthOf(feed)],
    () => FEWEST_ROWS_SHOWN * Math.max(rowSeconds.value ?? scan, 1),
  )
  if (feed.isLive) return time
  // A restore can give a run's number to another.
  const key = `${run} ${createdAt}`
  time.held.value = heldInReplays.get(key) ?? null
  watch(time.held, (held) => heldInReplays.set(key, held))
  return time
}
