import { controllerLook } from '#shared/controllers'
import type { Debrief, DebriefTrend } from '#shared/debrief'
import { formatMoney, formatValue, withUnit } from '#shared/format'
import type { Trace } from '#shared/run'
import type { Chart, Line, Mark } from '../charts/chart'
import { steadyScale } from '../charts/steady-scale'
import { partWithin, type Stretch } from '../charts/stretch'
import { timeAxis } from '../charts/time-axis'

interface TimelineChart {
  name: string
  chart: Chart
  note: string
}

const READING = { colour: '#9c8460', dash: [2, 2] }

export function timelineCharts({ shadow, trends, faults }: Debrief, shown: Stretch): TimelineChart[] {
  const x = timeAxis(shown)
  const onsets = faults.map(({ startedAt }): Mark => ({ x: startedAt, tone: 'accent' }))

  function lineOf(
    label: string,
    trace: Trace | null,
    { colour, dash }: Pick<Line, 'colour' | 'dash'> = {},
  ): Line[] {
    return trace ? [partWithin({ label, x: trace.seconds, y: trace.values, colour, dash }, shown)] : []
  }

  function trendChart(trend: DebriefTrend): TimelineChart {
    const { min, max } = trend.specification ?? {}
    const limits = [min, max].filter((limit) => limit !== undefined)
    const lines = [
      ...lineOf('True', trend.truth),
      ...lineOf('Shown', trend.shown, READING),
      ...(shadow ? lineOf('Shadow, shown', trend.shadow, controllerLook(shadow.name)) : []),
    ]
    const marks = [...onsets, ...limits.map((y): Mark => ({ y, tone: 'muted' }))]
    // Wide enough to show the limits, and never so narrow that it magnifies rounding.
    const [start, margin] = [lines[0].y[0], 10 ** -trend.digits]
    const scale = steadyScale()([...lines.map(({ y }) => y), limits, [start - margin, start + margin]])
    return {
      name: withUnit(trend),
      chart: { lines, marks, x, y: { ...scale, format: (value) => formatValue(value, trend) } },
      note:
        limits.length > 0 ? `Limit: ${limits.map((limit) => formatValue(limit, trend)).join(' to ')}` : '',
    }
  }

  if (!shadow) return trends.map(trendChart)
  const lines = lineOf('True', shadow.lead)
  const scale = steadyScale([-1, 1])([lines[0].y])
  const y = { ...scale, format: (value: number): string => formatMoney(value, { signed: true }) }
  const lead = { lines, marks: onsets, x, y }
  return [
    { name: 'Against the shadow, $', chart: lead, note: 'Falling means losing.' },
    ...trends.map(trendChart),
  ]
}
