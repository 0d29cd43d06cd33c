import type { Report, ReportSection } from '#shared/report'
import { html, type Content, type Html } from './html'
import { bullets, figure, reportPage, section, table } from './page'
import { plot } from './plots'
import { rangesFigure } from './ranges'

/** A figure, or a range of two, stays on one line. */
function figureCell(text: string, isMarked = false): Content {
  const unbroken = text.replaceAll(' ', '\u00a0')
  return isMarked ? html`<mark>${unbroken}</mark>` : unbroken
}

function blocksOf({
  lead,
  points = [],
  ranges,
  table: cells,
  trends = [],
  caption = '',
}: ReportSection): Html[] {
  const rows = cells?.rows.map((row, i) =>
    row.map((cell, j) => (j === 0 ? cell : figureCell(cell, cells.marked?.[i][j]))),
  )
  const plots = trends.map(({ label, lines }) =>
    plot({
      x: { label: 'Hours' },
      y: { label },
      series: lines.map(({ hours, values, ...look }) => ({ ...look, x: hours, y: values })),
    }),
  )
  return [
    ...(lead ? [html`<p class="lead">${lead}</p>`] : []),
    ...(points.length > 0 ? [bullets(points)] : []),
    ...(ranges ? [rangesFigure(ranges)] : []),
    ...(cells && rows?.length ? [table(caption, cells.head, rows)] : []),
    ...plots.map((each, i) => figure(`${trends[i].label}. ${caption}`, each)),
  ]
}

/** As one page. A section with nothing in it is left out. */
export function renderReport({ title, subtitle, sections }: Report): string {
  const body = sections.flatMap((each) => {
    const blocks = blocksOf(each)
    return blocks.length > 0 ? section(each.heading, ...blocks) : []
  })
  return reportPage(title, subtitle, body)
}
