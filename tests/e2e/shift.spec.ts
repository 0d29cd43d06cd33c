import { once } from 'node:events'
import { setpointJson } from '../support/cli'
import { beginShift, button, clockSeconds, endShift, openScreen, runFor } from './console'
import { expect, expectAccessible, test } from './support'

test(
  'a shift is operated, ended, and replayed after a restart',
  { tag: '@smoke' },
  async ({ launch, dataDir }) => {
    const first = await launch()
    let { page } = first
    await beginShift(page, 'Steady ore', 600)
    await runFor(page, 2)

    const depth = () => page.getByLabel('Froth depth, cm')
    await depth().fill('70')
    await depth().press('Enter')
    await expect(page.getByRole('alert')).toHaveText('Froth depth takes 8 to 50 cm.')
    await depth().fill('32')
    await depth().press('Enter')
    await expect(button(page, 'Cell 4 froth depth: 32.0 cm')).toBeVisible()

    await button(page, 'Instructor').click()
    await page.getByLabel('Size, t/h').fill('120')
    await button(page, 'Inject').click()
    await expect(button(page, 'Feed rate: 870 t/h')).toBeVisible()
    await button(page, 'Instructor').click()

    await button(page, 'Learned').click()
    await expect(depth()).toBeDisabled()
    await expect(depth()).not.toHaveValue('32.0')
    await endShift(page)
    await first.app.close()
    ;({ page } = await launch())
    await openScreen(page, 'History')
    await page.getByRole('link', { name: 'Replay' }).click()
    await page.getByRole('slider').press('End')
    await expect(button(page, 'Learned')).toHaveAttribute('aria-pressed', 'true')
    await expect(button(page, 'Feed rate: 870 t/h')).toBeVisible()
    await page.getByRole('tab', { name: 'Log' }).click()
    for (const entry of [
      'Froth depth set to 32.0 cm',
      'Injected: Feed rate changes, +120 t/h',
      'Switched to Learned',
    ]) {
      await expect(page.getByRole('tabpanel')).toContainText(entry)
    }
    await page.getByRole('slider').press('Home')
    await expect(depth()).toHaveValue('25.0')
    await expect(button(page, 'Feed rate: 750 t/h')).toBeVisible()
    await button(page, 'Next event').click()
    await button(page, 'Next event').click()
    await expect(page.getByRole('region', { name: 'Replay' })).toContainText('Feed rate changes')
    await expect(depth()).toHaveValue('32.0')
    await button(page, 'Play').click()
    await runFor(page, 0.5)
    expect(await setpointJson(dataDir, 'verify', '1')).toMatchObject({ identical: true })
  },
)

test('a killed app keeps what was on screen a second before, and the shift resumes', async ({
  launch,
  dataDir,
}) => {
  const { app, page } = await launch()
  await beginShift(page, 'Variable ore', 600)
  // The command line writes to the same store meanwhile.
  expect(await setpointJson(dataDir, 'run', 'steady-ore', '--hours', '24')).toMatchObject({ run: 2 })
  expect(await setpointJson(dataDir, 'history')).toMatchObject([
    { status: 'finished' },
    { status: 'running' },
  ])
  const seen = await clockSeconds(page)
  await runFor(page, 10)
  const exited = once(app.process(), 'exit')
  process.kill(await app.evaluate(() => process.pid), 'SIGKILL')
  await exited

  const [, killed] = await setpointJson(dataDir, 'history')
  expect(killed.status).toBe('interrupted')
  expect(3600 * killed.hours).toBeGreaterThanOrEqual(seen)
  const again = await launch()
  await button(again.page, 'Resume').click()
  expect(await clockSeconds(again.page)).toBe(Math.round(3600 * killed.hours))
  await button(again.page, 'Run').click()
  await runFor(again.page, 1)
})

test('the console is worked from the keyboard, fits a small screen, and is accessible', async ({
  launch,
}) => {
  const { page } = await launch({ height: 680 })
  const { keyboard } = page
  await expect(button(page, 'Steady ore')).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Steady ore').press('Enter')
  await expect(button(page, 'Begin the shift')).toBeFocused()
  await expectAccessible(page)
  await keyboard.press('Enter')

  await button(page, 'Advisory').press('Enter')
  await expect(button(page, /^Accept/)).toBeEnabled()
  await keyboard.press('a')
  await expect(page.getByLabel('Collector, g/t')).not.toHaveValue('25.0')

  const pump = button(page, /^Collector pump:/)
  await pump.press('Enter')
  await keyboard.press('Tab')
  await keyboard.press('Tab')
  await keyboard.press('Tab')
  await expect(button(page, 'MAN')).toBeFocused()
  await keyboard.press('Enter')
  await page.getByLabel('Output, %').fill('0')
  await keyboard.press('Enter')
  await expect(page.getByRole('alert')).toContainText('Slowed from 60× to 1×: Collector dose low')
  await expectAccessible(page)
  await keyboard.press('Escape')
  await expect(pump).toBeFocused()

  await keyboard.press('s')
  await expect(button(page, /^Silence/)).toBeDisabled()
  await keyboard.press('k')
  await expect(button(page, /^Acknowledge/)).toBeDisabled()
  await keyboard.press('l')
  await expect(page.getByRole('dialog')).toContainText('Open the collector faceplate')
  await expectAccessible(page)
  await button(page, 'Shelve for 2 h').press('Enter')
  await keyboard.press('Escape')
  await expect(page.getByText('1 shelved')).toBeVisible()

  await keyboard.press('f')
  await expect(page.getByText('Frozen')).toBeVisible()
  await keyboard.press('i')
  await expect(button(page, 'Inject')).toBeVisible()
  await expectAccessible(page)
  const overflow = (element) =>
    Math.max(element.scrollHeight - element.clientHeight, element.scrollWidth - element.clientWidth)
  expect(await page.locator('html').evaluate(overflow)).toBe(0)
  expect(await page.getByRole('region', { name: 'Set-points' }).evaluate(overflow)).toBe(0)
})

test('the instructor backtracks from a second window, and the trainee never sees a hidden fault', async ({
  launch,
}) => {
  const { app, page } = await launch()
  await beginShift(page, 'Steady ore', 300)
  await button(page, 'Instructor').click()
  const [station] = await Promise.all([app.waitForEvent('window'), button(page, 'Own window').click()])
  await station.getByLabel('Name of the snapshot').fill('Calm')
  await button(station, 'Snapshot').click()
  await station.getByLabel('Where').selectOption({ label: 'On-stream analyser' })
  await button(station, 'Inject').click()
  await expect(station.getByRole('region', { name: 'Log' })).toContainText('Feed grade reading is biased')
  await expect(button(page, /^Feed grade: 1\.[23]/)).toBeVisible()
  await expect(station.getByRole('row', { name: /^Feed grade/ })).toContainText('0.90')
  await page.getByRole('tab', { name: 'Log' }).click()
  await expect(page.locator('body')).not.toContainText('biased')
  await expectAccessible(station)

  await station.getByLabel('Show the shadow').uncheck()
  await expect(page.getByText('Against shadow')).toBeHidden()
  await button(station, 'Backtrack to Calm').click()
  await expect(station.getByRole('dialog')).toContainText('Feed grade reading is biased')
  await button(station, 'Drop the faults').click()
  await expect(button(page, /^Feed grade: 0\.[89]/)).toBeVisible()
  await expect(station.getByText('No fault is active')).toBeVisible()
  await openScreen(page, 'History')
  await expect(page.getByRole('row', { name: /^1 Steady ore/ })).toContainText('backtracked')
})
