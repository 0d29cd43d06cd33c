import type { EChartsCoreOption } from 'echarts/core'
import { formatClock } from '#shared/format'
import type { Palette } from './palette'

export interface Line {
  label: string
  x: ArrayLike<number>
  /** NaN is a gap. */
  y: ArrayLike<number>
  /** Absent: the theme's ink. */
  colour?: string
  dash?: readonly number[]
  /** Holds each value until the next, as a set-point does. */
  step?: boolean
  /** Dots of this size at the points, on a faint line. */
  dots?: number
}

export interface Axis {
  range?: readonly [number, number]
  /** Between grid lines. */
  step?: number
  label?: string
  /** Seconds, shown as a clock. */
  time?: boolean
  logarithmic?: boolean
  format?: (value: number) => string
}

/** A line across the plot: upright at `x`, or level at `y`. */
export interface Mark {
  x?: number
  y?: number
  solid?: boolean
  tone: 'muted' | 'accent' | 'high' | 'medium' | 'low'
}

export interface Chart {
  lines: readonly Line[]
  x: Axis
  y: Axis
  /** A shaded range of y, such as the normal band. */
  band?: readonly [number, number]
  marks?: readonly Mark[]
  /** No cursor, for a plot whose x does not rise. */
  still?: boolean
}

const TIME_STEPS = [10, 30, 60, 300, 600, 900, 1800, 3600, 7200, 10_800, 21_600, 43_200, 86_400]
const compact = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 4, notation: 'compact' })

function formatTick(value: number): string {
  const extreme = value !== 0 && (Math.abs(value) < 1e-4 || Math.abs(value) >= 1e9)
  return (
    extreme ? Number(value.toPrecision(2)).toExponential() : compact.format(value).replace('K', 'k')
  ).replace('-', '−')
}

/** Round clock times, which an even split of the range would not give. */
function timeTicks([from, to]: readonly [number, number]): number[] {
  const wanted = (to - from) / 6
  const step = TIME_STEPS.find((each) => each >= wanted) ?? 86_400 * Math.ceil(wanted / 86_400)
  const first = Math.ceil(from / step)
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, i) => (first + i) * step)
}

function axisOption(axis: Axis, palette: Palette, upright: boolean): object {
  const ticks = axis.time && axis.range ? { customValues: timeTicks(axis.range) } : {}
  const span = axis.range ? axis.range[1] - axis.range[0] : Infinity
  const clock = (seconds: number): string =>
    span > 6 * 86_400 ? `${formatTick(seconds / 86_400)} d` : formatClock(seconds, span <= 180)
  const text = { color: palette.muted, fontSize: palette.fontSize }
  return {
    type: axis.logarithmic ? 'log' : 'value',
    scale: true,
    min: axis.range?.[0],
    max: axis.range?.[1],
    interval: axis.step,
    splitNumber: upright ? 3 : 5,
    name: axis.label,
    nameLocation: 'middle',
    nameGap: palette.fontSize * (upright ? 3.1 : 2),
    nameTextStyle: text,
    axisLine: { show: !upright, onZero: false, lineStyle: { color: palette.line } },
    axisTick: { show: false, ...ticks },
    splitLine: { show: !axis.time, lineStyle: { color: palette.grid } },
    axisLabel: {
      ...text,
      ...ticks,
      hideOverlap: true,
      margin: 6,
      formatter: axis.time ? (axis.format ?? clock) : formatTick,
    },
  }
}

function seriesOption({ label, x, y, colour, dash = [], step, dots }: Line, palette: Palette): object {
  const color = colour ?? palette.ink
  return {
    type: 'line',
    name: label,
    data: Array.from(x, (value, i) => [value, y[i]]),
    step: step ? 'end' : false,
    showSymbol: dots !== undefined,
    symbol: 'circle',
    symbolSize: dots ?? 5,
    itemStyle: { color },
    lineStyle: {
      color,
      width: dots ? 1 : 1.6,
      opacity: dots ? 0.4 : 1,
      type: dash.length > 0 ? dash : 'solid',
    },
    emphasis: { disabled: true },
  }
}

export function chartOption(
  { lines, x, y, band, marks = [], still }: Chart,
  palette: Palette,
): EChartsCoreOption {
  const { fontSize } = palette
  const backdrop = {
    type: 'line',
    silent: true,
    z: 1,
    markArea: {
      itemStyle: { color: palette.band, opacity: 0.45 },
      data: band ? [[{ yAxis: band[0] }, { yAxis: band[1] }]] : [],
    },
    markLine: {
      symbol: 'none',
      precision: -1,
      label: { show: false },
      data: marks.map((mark) => ({
        xAxis: mark.x,
        yAxis: mark.y,
        lineStyle: {
          color: palette[mark.tone],
          ...(mark.solid ? { type: 'solid', width: 2 } : { type: [2, 3], width: 1 }),
        },
      })),
    },
  }
  const formatX = x.format ?? (x.time ? formatClock : formatTick)
  return {
    animation: false,
    textStyle: { fontFamily: 'Inter Variable' },
    grid: {
      left: fontSize * (y.label ? 4.6 : 3.9),
      right: fontSize * (x.format ? 3.2 : 1.6),
      top: 8,
      bottom: fontSize * (x.label ? 3.3 : 1.9),
      outerBoundsMode: 'none',
    },
    xAxis: {
      ...axisOption(x, palette, false),
      axisPointer: { label: { formatter: ({ value }: { value: number }) => formatX(value) } },
    },
    yAxis: axisOption(y, palette, true),
    tooltip: {
      show: !still,
      trigger: 'axis',
      // Drawn on the canvas, so that no user's text ever becomes markup.
      renderMode: 'richText',
      confine: true,
      padding: 5,
      backgroundColor: palette.raised,
      borderColor: palette.line,
      textStyle: { color: palette.ink, fontSize },
      valueFormatter: y.format ?? formatTick,
    },
    series: [backdrop, ...lines.map((line) => seriesOption(line, palette))],
  }
}
