import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { answerFileDialogs, expect, expectAccessible, test } from './support'

const RECORD = [
  'Time;FI101 (kg/h);Collector SP;<b>Pump</b>',
  '10/03/2024 06:00;750000;28,5;1',
  '10/03/2024 06:30;Bad;30;1',
  '10/03/2024 07:00;810000;31;1',
]

test('a record is imported through the wizard, re-worked and exported', async ({ launch, dataDir }) => {
  const file = join(dataDir, 'night shift.csv')
  writeFileSync(file, RECORD.join('\r\n'))
  const { app, page } = await launch()
  await answerFileDialogs(app, file)
  await page.getByRole('link', { name: 'History', exact: true }).click()
  await page.getByRole('link', { name: 'Import…' }).first().click()
  await page.getByRole('button', { name: 'Choose a file…' }).click()

  await expect(page.getByLabel('10 March 2024')).toBeFocused()
  await page.keyboard.press('Space')
  await page.keyboard.press('Enter')
  await page.getByLabel('Map its columns to').selectOption('flotation-bank')
  await expect(page.getByLabel('Tag for Collector SP')).toHaveValue('collector')
  await page.getByLabel('Tag for FI101').selectOption('feed.rate')
  await expect(page.getByText('750 to 810 t/h')).toBeVisible()
  await expect(page.getByRole('rowheader', { name: '<b>Pump</b>' })).toBeVisible()
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Import', exact: true }).click()
  await expect(page.getByRole('heading', { name: 'Stored as run 1' })).toBeFocused()
  await expect(page.getByText('Bad values, kept as gaps: 1.')).toBeVisible()

  await page.getByRole('link', { name: 'Re-work it' }).click()
  await expect(page.getByText('Feed grade was not recorded')).toBeVisible()
  await page.getByRole('button', { name: 'Compare', exact: true }).click()
  await expect(page.getByRole('region', { name: 'Results' })).toContainText(/recorded set-points/i)
  await expectAccessible(page)

  const exported = join(dataDir, 'exported.csv')
  await answerFileDialogs(app, exported)
  await page.getByRole('link', { name: 'Back to the history' }).click()
  await page.getByRole('button', { name: 'Export…' }).click()
  await page.getByRole('button', { name: 'Choose a file…' }).click()
  await expect(page.getByText('Wrote 3 rows')).toBeVisible()
  expect(readFileSync(exported, 'utf8')).toContain('2024-03-10T06:30:00,,30,1')
})
