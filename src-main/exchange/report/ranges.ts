import { rangeBars } from '#shared/range-bars'
import type { Ranges } from '#shared/report'
import { html, type Html } from './html'

export function rangesFigure(ranges: Ranges): Html {
  const { zero, bars } = rangeBars(ranges)
  const rows = bars.map(
    ({ label, colour, left, width, mark, ends }) =>
      html`<span>${label}</span>
        <svg height="30" role="img" aria-label="${ends.join(' to ')}">
          <rect x="${zero}%" width="1" height="30" fill="#8b95a1" />
          <rect x="${left}%" y="8" width="${width}%" height="14" fill="${colour}" />
          <rect x="${mark}%" y="4" width="2" height="22" />
          <text x="${left}%" y="20" dx="-6" text-anchor="end">${ends[0]}</text>
          <text x="${left + width}%" y="20" dx="6">${ends[1]}</text>
        </svg>`,
  )
  return html`<figure>
    <div class="ranges">${rows}</div>
    <figcaption>
      ${ranges.label}. The thin line is no gain, and the black mark is the middle estimate.
    </figcaption>
  </figure>`
}
