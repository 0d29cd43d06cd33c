import { globSync, readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { beginShift, button, endShift, runFor } from './console'
import { expect, test } from './support'

for (const model of globSync('src-main/engine/models/*/model.ts').map(dirname)) {
  const [file] = globSync(`${model}/scenarios/*.json`).sort()
  const { title } = JSON.parse(readFileSync(file, 'utf8'))

  test(`${model} runs a shift, opens every panel, and gives a debrief`, async ({ launch }) => {
    const { page } = await launch()
    await beginShift(page, title, 600)
    await runFor(page, 5)
    for (const tab of await page.getByRole('tab').all()) await tab.click()
    await button(page, 'Instructor').click()
    await page.getByRole('tab', { name: 'True values' }).click()
    await expect(page.getByRole('status').getByRole('alert')).toHaveCount(0)
    await button(page, 'Instructor').click()
    await endShift(page)
    await expect(page.getByRole('main')).toContainText(title)
    await expect(page.getByRole('main')).not.toContainText(/NaN|undefined/)
  })
}
