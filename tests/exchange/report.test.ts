import { expect, test } from 'vitest'
import { html } from '#main/exchange/report/html'
import { bullets, figure, reportPage, section, table } from '#main/exchange/report/page'
import { boxPlot, plot } from '#main/exchange/report/plots'

test('the template tag escapes text once, and leaves markup alone', () => {
  const inner = html`<b>${'a < "b" & c'}</b>`
  expect(html`<p>${[inner, 1]}</p>`.markup).toBe('<p><b>a &lt; &quot;b&quot; &amp; c</b>1</p>')
})

test('text stays text in every part of a report, which loads nothing from outside', () => {
  const label = '"><script>x</script>'
  const axis = { label }
  const plots = [
    plot({ x: axis, y: axis, series: [{ label, x: [1, 2], y: [3, NaN] }] }),
    boxPlot({ y: axis, groups: [{ label, values: [1, 2, 3] }] }),
  ]
  const body = section(
    label,
    label,
    bullets([label]),
    table(label, [label], [[label, label]]),
    figure(label, ...plots),
  )
  const page = reportPage(label, label, body)
  expect(page).not.toMatch(/<script|src=|href=|NaN/)
  expect(page.match(/<svg/g)).toHaveLength(2)
})
