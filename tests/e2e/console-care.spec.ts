/** The console never drops a shift, a choice or an entry in silence. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beginShift, button, openInstructorWindow, openScreen, runFor } from './console'
import { answerFileDialogs, expect, test } from './support'

test('a shift is put aside only if the user agrees, and its end is offered on any screen', async ({
  launch,
  dataDir,
}) => {
  const { app, page } = await launch()
  const instructor = await openInstructorWindow(app)
  await beginShift(page, 'Steady ore', 60)
  await runFor(page, 1)
  await openScreen(page, 'Learn')
  await page.getByRole('tab', { name: 'Policy library' }).click()
  const file = join(dataDir, 'policy.json')
  const policy = { format: 1, name: 'fixed', plant: 'flotation-bank', method: 'search', seed: null, data: '' }
  const law = { tags: { reads: [], writes: ['air'] }, law: { kind: 'fixed', values: [1.2] } }
  writeFileSync(file, JSON.stringify({ ...policy, ...law }))
  await answerFileDialogs(app, file)
  await button(page, 'Import a policy…').click()
  await button(page, 'Rename fixed (2)').click()
  await page.getByLabel('Name', { exact: true }).fill('Fixed set-points')
  await button(page, 'Rename').click()
  await expect(page.getByRole('alert')).toContainText('already a controller')
  await button(page, 'Cancel').click()
  await button(page, 'Use in the console').click()
  await expect(page.getByRole('dialog')).toContainText('“Steady ore” is under way')
  await button(page, 'Cancel').click()

  await openScreen(page, 'Help')
  await instructor.getByLabel('Slow to 1×').uncheck()
  await instructor.getByLabel('Speed', { exact: true }).selectOption('3600')
  await page.getByRole('link', { name: 'Open the debrief' }).click({ timeout: 30_000 })
  await expect(page.getByRole('heading', { name: 'Debrief: Steady ore' })).toBeVisible()
  await expect(page.getByText(/^Unnamed operator · /)).toBeVisible()
})

test('a procedure stays chosen, and its ticks follow the plant', async ({ launch }) => {
  const { page } = await launch()
  await beginShift(page, 'Steady ore', 1)
  await page.getByRole('tab', { name: 'Start, stop' }).click()
  await button(page, 'Shutdown').click()
  await button(page, 'Do step 1').click()
  await button(page, 'Do step 2').click()
  await page.getByRole('tab', { name: 'Log' }).click()
  await page.getByRole('tab', { name: 'Start, stop' }).click()
  await openScreen(page, 'Help')
  await openScreen(page, 'Console')
  await expect(button(page, 'Shutdown')).toHaveAttribute('aria-pressed', 'true')
  await expect(button(page, 'Do step 2')).toBeDisabled()

  const collector = page.getByRole('region', { name: 'Set-points' }).locator('input[aria-label^=Collector]')
  await collector.fill('30')
  await collector.press('Enter')
  await expect(page.getByText('Collector loop will follow that set-point only in CAS.')).toBeVisible()
  await button(page, 'loop not in CAS').first().click()
  await button(page, 'CAS').click()
  await page.keyboard.press('Escape')
  await expect(button(page, 'Do step 2')).toHaveText('Do')
})

test('the smallest window shows the speed and the whole of each plant', async ({ launch }) => {
  const { page } = await launch({ width: 1100, height: 640 })
  await openScreen(page, 'Console')
  for (const scenario of ['steady-ore', 'cells-tracking', 'bioreactor-steady']) {
    await page.evaluate(`setpoint.call('live.start', { scenario: '${scenario}' }, 0)`)
    await button(page, 'Look around first').click()
    await expect(page.locator('.mimic-canvas')).toBeInViewport({ ratio: 0.999 })
    await expect(button(page, 'End shift')).toBeInViewport({ ratio: 0.999 })
    const speed = page.getByLabel('Speed', { exact: true })
    await speed.selectOption('3600')
    expect((await speed.boundingBox()).width).toBeGreaterThan(60)
  }
})
