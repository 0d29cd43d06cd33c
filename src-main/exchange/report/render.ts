import type { Report } from '#shared/report'
import { html, type Html } from './html'
import { bullets, figure, reportPage, section, table } from './page'
import { plot } from './plots'

type Section = Report['sections'][number]

function blocksOf({ points = [], table: cells, trends = [], caption = '' }: Section): Html[] {
  const rows = cells?.rows.map((row, i) =>
    row.map((cell, j) => (cells.marked?.[i][j] ? html`<mark>${cell}</mark>` : cell)),
  )
  const plots = trends.map(({ label, lines }) =>
    plot({
      x: { label: 'Hours' },
      y: { label },
      series: lines.map(({ hours, values, ...look }) => ({ ...look, x: hours, y: values })),
    }),
  )
  return [
    ...(points.length > 0 ? [bullets(points)] : []),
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
