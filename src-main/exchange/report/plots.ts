/** Plots as inline SVG, drawn by ECharts without a browser. */
import { BoxplotChart, LineChart, ScatterChart } from 'echarts/charts'
import { GridComponent, LegendComponent } from 'echarts/components'
import { init, use, type EChartsCoreOption } from 'echarts/core'
import { SVGRenderer } from 'echarts/renderers'
import jStat from 'jstat'
import { html, Html } from './html'

use([BoxplotChart, LineChart, ScatterChart, GridComponent, LegendComponent, SVGRenderer])

// prettier-ignore
const COLOURS = ['#3f7cc0', '#d1802f', '#3f9470', '#9062bd', '#c0506a', '#6b7683', '#2fa3b0', '#a39a2a', '#8a5a3c', '#d878b8', '#24456e', '#8fbf5a']
const INK = '#3a444f'

export interface Axis {
  label: string
  logarithmic?: boolean
  min?: number
  max?: number
}

export interface Series {
  /** Series with no label stay out of the legend. */
  label?: string
  x: ArrayLike<number>
  y: ArrayLike<number>
  /** A line by default. `steps` holds each value until the next. */
  style?: 'line' | 'steps' | 'points'
  colour?: string
  /** Dash and gap lengths in pixels. */
  dash?: readonly number[]
}

interface Frame {
  y: Axis
  /** For one of several panels in a figure. */
  half?: boolean
}

export function plot({ x, series, ...frame }: Frame & { x: Axis; series: readonly Series[] }): Html {
  const labels = series.flatMap(({ label }) => label ?? [])
  const drawn = series.map(({ label, x, y, style = 'line', colour, dash = [] }, i) => ({
    name: label,
    type: style === 'points' ? 'scatter' : 'line',
    data: Array.from(x, (value, k) => [value, y[k]]),
    color: colour ?? COLOURS[i % COLOURS.length],
    step: style === 'steps' && 'end',
    symbol: style === 'points' ? 'circle' : 'none',
    symbolSize: 6,
    lineStyle: { width: 1.7, type: dash.length > 0 ? dash : 'solid' },
  }))
  const legend = { show: labels.length > 0, data: labels, top: 0, itemWidth: 22, itemHeight: 8, itemGap: 24 }
  return draw(
    frame,
    x.label,
    { legend, xAxis: axisOption(x, 26), series: drawn },
    legendHeight(labels, frame),
  )
}

/** Quartiles and range, with every value as a point. */
export function boxPlot({
  groups,
  ...frame
}: Frame & { groups: readonly { label: string; values: readonly number[]; colour?: string }[] }): Html {
  const colours = groups.map(({ colour }, i) => colour ?? COLOURS[i % COLOURS.length])
  const boxes = groups.map(({ values }, i) => ({
    value: jStat.quantiles(values, [0, 0.25, 0.5, 0.75, 1], 1, 1),
    itemStyle: { borderColor: colours[i], borderWidth: 1.5 },
  }))
  const points = groups.flatMap(({ values }, i) =>
    values.map((value) => ({ value: [i, value], itemStyle: { color: colours[i], opacity: 0.5 } })),
  )
  const labels = groups.map(({ label }) => label)
  return draw(frame, labels.join(', '), {
    xAxis: {
      type: 'category',
      data: labels,
      axisLabel: { interval: 0, color: INK },
      axisLine: { onZero: false },
    },
    series: [
      { type: 'boxplot', data: boxes },
      { type: 'scatter', data: points, symbolSize: 6, z: 3 },
    ],
  })
}

/** ECharts wraps a long legend but leaves no room for it. */
function legendHeight(labels: readonly string[], { half }: Frame): number {
  const width = labels.reduce((total, label) => total + 52 + 6.5 * label.length, 0)
  return 36 * Math.ceil(width / (half ? 340 : 700))
}

function axisOption({ label, logarithmic, min, max }: Axis, nameGap: number): object {
  return {
    type: logarithmic ? 'log' : 'value',
    name: label,
    nameLocation: 'middle',
    nameGap,
    scale: true,
    min,
    max,
    axisLine: { onZero: false },
    axisLabel: { color: INK, hideOverlap: true },
    splitLine: { lineStyle: { color: '#e8ebef' } },
  }
}

function draw({ y, half }: Frame, against: string, option: EChartsCoreOption, legend = 0): Html {
  const size = half ? { width: 372, height: 230 + legend } : { width: 760, height: 310 + legend }
  const chart = init(null, null, { renderer: 'svg', ssr: true, ...size })
  chart.setOption({
    animation: false,
    textStyle: { fontFamily: 'system-ui, sans-serif', color: INK },
    grid: { left: 58, right: 18, top: 12 + legend, bottom: 42 },
    yAxis: axisOption(y, 44),
    ...option,
  })
  const svg = new Html(chart.renderToSVGString())
  chart.dispose()
  return html`<div role="img" aria-label="${y.label} against ${against}">${svg}</div>`
}
