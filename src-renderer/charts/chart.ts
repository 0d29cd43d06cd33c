import type { EChartsCoreOption } from 'echarts/core'
import { GAP } from '#shared/format'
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
  /** Instead of evenly spaced ones with grid lines. */
  ticks?: readonly number[]
  formatTick?: (value: number) => string
  logarithmic?: boolean
  /** A value under the cursor. */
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
  /** Shaded ranges of x. */
  spans?: readonly (readonly [number, number])[]
  marks?: readonly Mark[]
  /** No cursor, for a plot whose x does not rise. */
  still?: boolean
}

const LONE_POINT_SIZE = 3.5
const compact = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 4, notation: 'compact' })

function formatTick(value: number): string {
  if (!Number.isFinite(value)) return GAP
  const extreme = value !== 0 && (Math.abs(value) < 1e-4 || Math.abs(value) >= 1e9)
  return (
    extreme ? Number(value.toPrecision(2)).toExponential() : compact.format(value).replace('K', 'k')
  ).replace('-', '−')
}

/** The pixels between each edge of a chart and its plot area. */
export function insetsOf(
  { x, y }: Chart,
  { fontSize }: Palette,
): Record<'left' | 'right' | 'top' | 'bottom', number> {
  return {
    left: fontSize * (y.label ? 4.6 : 3.9),
    right: fontSize * (x.ticks ? 2.8 : 1.6),
    top: 8,
    bottom: fontSize * (x.label ? 3.3 : 1.9),
  }
}

function axisOption(axis: Axis, palette: Palette, upright: boolean): object {
  const ticks = axis.ticks && { customValues: axis.ticks }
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
    splitLine: { show: !axis.ticks, lineStyle: { color: palette.grid } },
    axisLabel: {
      ...text,
      ...ticks,
      hideOverlap: true,
      margin: 6,
      formatter: axis.formatTick ?? formatTick,
    },
  }
}

function seriesOption({ label, x, y, colour, dash = [], step, dots }: Line, palette: Palette): object {
  const color = colour ?? palette.ink
  // A value between two gaps has no line to show it.
  const isLone = (i: number): boolean => [i - 1, i, i + 1].every((k) => Number.isFinite(y[k]) === (k === i))
  const hasLonePoints = Array.from(y).some((_, i) => isLone(i))
  return {
    type: 'line',
    name: label,
    data: Array.from(x, (value, i) => [value, y[i]]),
    step: step ? 'end' : false,
    showSymbol: dots !== undefined || hasLonePoints,
    symbol: 'circle',
    symbolSize:
      dots ??
      (hasLonePoints
        ? (_: unknown, { dataIndex }: { dataIndex: number }) => LONE_POINT_SIZE * Number(isLone(dataIndex))
        : 5),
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

export function chartOption(chart: Chart, palette: Palette): EChartsCoreOption {
  const { lines, x, y, band, spans = [], marks = [], still } = chart
  const { fontSize } = palette
  const backdrop = {
    type: 'line',
    silent: true,
    z: 1,
    markArea: {
      itemStyle: { color: palette.band, opacity: 0.45 },
      data: [
        ...(band ? [band.map((yAxis) => ({ yAxis }))] : []),
        ...spans.map((span) => span.map((xAxis) => ({ xAxis }))),
      ],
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
  const formatX = x.format ?? formatTick
  return {
    animation: false,
    textStyle: { fontFamily: 'Inter Variable' },
    grid: { ...insetsOf(chart, palette), outerBoundsMode: 'none' },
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
