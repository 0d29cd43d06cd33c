import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setpointJson } from '../support/cli'
import { button, openScreen, runFor } from './console'
import { expect, expectAccessible, test } from './support'

/** Four days of a bank under a controller that probes, as a historian would have them: with no true values. */
async function fitARecord(dataDir) {
  const cli = (...args) => setpointJson(dataDir, ...args)
  const [csv, site] = [join(dataDir, 'june.csv'), join(dataDir, 'fitted.json')]
  const made = await cli('run', 'variable-ore', '--controller', 'q-adaptive', '--hours', '96')
  await cli('export', String(made.run), '--out', csv)
  const rows = readFileSync(csv, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(','))
  const isLogged = rows[0].map((heading) => !/true\/|age\//.test(heading))
  writeFileSync(csv, rows.map((row) => row.filter((_, i) => isLogged[i]).join()).join('\n'))
  const { run } = await cli('import', csv, '--plant', 'flotation-bank')
  expect(await cli('calibrate', String(run), '--out', site)).toMatchObject({ accepted: true })
  await cli('plants', '--add', site)
  return run
}

test('an import is re-worked on the plant that was fitted to it', async ({ launch, dataDir }) => {
  test.slow()
  const run = await fitARecord(dataDir)
  const { page } = await launch()
  await openScreen(page, 'History')
  await page.evaluate((hash) => (location.hash = hash), `#/history/${run}/rework`)
  const [plant, assays] = [
    page.getByRole('combobox', { name: 'Plant' }),
    page.getByRole('region', { name: 'Recorded and simulated assays' }),
  ]
  await expect(plant).toHaveValue('flotation-bank-fitted')
  await page.getByLabel('For hours').fill('12')
  await page.keyboard.press('Tab')
  await expect(page.getByText('Tarnished share was not recorded, and is estimated')).toBeVisible()
  await expect(assays.getByRole('img', { name: /^Tail grade/ })).toBeVisible()
  await expectAccessible(page)

  await plant.selectOption('flotation-bank')
  await expect(page.getByText('fitted to no real plant')).toBeVisible()
  await expect(assays).toBeHidden()

  await plant.selectOption('flotation-bank-fitted')
  await expect(assays).toBeVisible()
  await button(page, 'Start the shift').click()
  await expect(page.getByText(/The simulator is fitted to "june/)).toBeVisible()
  await button(page, 'Begin the shift').click()
  await runFor(page, 1)
})
