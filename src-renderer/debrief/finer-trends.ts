import { computed, type ComputedRef, type Ref } from 'vue'
import type { Debrief, DebriefTrend } from '#shared/debrief'
import { channelId } from '#shared/run'
import { zoomed, type Stretch } from '../charts/stretch'
import { useQuery } from '../stores/query'

const POINTS = 1200

/** A debrief's trends, read again in more detail around the stretch that the user has zoomed to. */
export function useFinerTrends(
  debrief: () => Debrief,
  held: Ref<Stretch | null>,
): ComputedRef<DebriefTrend[]> {
  const channels = computed(() =>
    debrief().trends.flatMap(({ id, shown, shadow }) => [
      channelId.truth(id),
      ...(shown ? [id] : []),
      ...(shadow ? [channelId.shadow(id)] : []),
    ]),
  )
  const traces = useQuery('runs.traces', () => {
    if (!held.value) return null
    const [from, to] = zoomed(held.value, 2)
    return {
      run: debrief().summary.run,
      channels: channels.value,
      from: Math.max(from, 0),
      to,
      points: POINTS,
    }
  })
  return computed(() => {
    const finer = new Map(traces.value?.map((trace, i) => [channels.value[i], trace]))
    return debrief().trends.map((trend) => ({
      ...trend,
      truth: finer.get(channelId.truth(trend.id)) ?? trend.truth,
      shown: finer.get(trend.id) ?? trend.shown,
      shadow: finer.get(channelId.shadow(trend.id)) ?? trend.shadow,
    }))
  })
}
