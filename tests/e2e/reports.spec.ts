import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { button, openScreen } from './console'
import { answerFileDialogs, expect, expectAccessible, test } from './support'

async function saveReport(app, page, file) {
  await answerFileDialogs(app, file)
  await button(page, 'Save as a report…').click()
  await expect(button(page, 'Open the report')).toBeVisible({ timeout: 60_000 })
  return readFileSync(file, 'utf8')
}

test('controllers meet every fault, and each result can be saved as a report', async ({
  launch,
  dataDir,
}) => {
  test.slow()
  const { app, page } = await launch()
  const results = page.getByRole('region', { name: 'Results' })
  await openScreen(page, 'Compare')
  await page.getByLabel('Seeds').fill('1-2')
  await button(page, 'Compare').click()
  await expect(results).toBeVisible({ timeout: 60_000 })
  expect(await saveReport(app, page, join(dataDir, 'comparison.html'))).toContain('<svg')

  await button(page, 'Every fault').click()
  await page.getByLabel('Plant').selectOption('bioreactor-harsh')
  await page.getByLabel('Seeds').fill('1')
  await button(page, 'Compare').click()
  await expect(results).toContainText('34 faults', { timeout: 60_000 })
  await page.getByLabel('Show all').check()
  await expect(page.getByRole('region', { name: 'Every fault' }).getByRole('row')).toHaveCount(35)
  await expectAccessible(page)
  expect(await saveReport(app, page, join(dataDir, 'faults.html'))).toContain('Harvest valve is stuck')
  await page.getByLabel('Each fault').selectOption('Stays to the end')
  await expect(page.getByText('The choices have changed')).toBeVisible()
})

test('a site is commissioned from the Plants screen, and a cancelled commissioning leaves nothing', async ({
  launch,
  dataDir,
}) => {
  test.slow()
  const { app, page } = await launch()
  const panel = page.getByRole('region', { name: 'Commissioning' })
  const card = (name) => page.getByRole('listitem', { name, exact: true })
  async function commission(site) {
    const file = join(dataDir, 'site.json')
    writeFileSync(file, JSON.stringify({ format: 1, basedOn: 'flotation-bank', ...site }))
    await answerFileDialogs(app, file)
    await button(page, 'Import a site…').click()
    await button(card(site.title), 'Commission the controllers').click()
  }
  await openScreen(page, 'Plants')
  await commission({ id: 'long', title: 'Long bank', parameters: { cells: 7 } })
  await expect(panel.getByRole('progressbar')).toHaveAttribute('value', /^0\./, { timeout: 60_000 })
  await button(panel, 'Cancel').click()
  await expect(panel).toBeHidden({ timeout: 60_000 })
  await expect(card('Long bank')).toContainText('have not been commissioned')

  await commission({ id: 'twin', title: 'Twin cells', basedOn: 'flotation-cells' })
  await expect(panel).toContainText("The console's adviser is Q-learning", { timeout: 60_000 })
  await expect(card('Twin cells')).toContainText('Its controllers are commissioned')
  await expectAccessible(page)
})
