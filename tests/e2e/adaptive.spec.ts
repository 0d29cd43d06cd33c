import { beginShift, button, endShift, openScreen } from './console'
import { expect, expectAccessible, test } from './support'

test('q-adaptive shows its learning, and its policy is saved live and from the replay', async ({ launch }) => {
  test.slow()
  const { page } = await launch()
  await beginShift(page, 'Changing ore', 3600)
  const save = button(page, 'Save the policy')
  await expect(save).toBeDisabled()
  await expect(save).toBeEnabled({ timeout: 120_000 })
  await expect(page.getByRole('row', { name: /^Collector ±\d/ })).toBeVisible()
  await save.click()
  await expect(page.getByText(/Saved to the policy library as "Learned in run 1, day \d+"/)).toBeVisible()
  await page.screenshot({ path: '/tmp/scratch-adaptive/live.png' })
  await button(page, 'Manual').click()
  await expect(page.getByText('It learns only while its set-points are used.')).toBeVisible()
  await expectAccessible(page)
  await endShift(page)

  await openScreen(page, 'History')
  await page.getByRole('link', { name: 'Replay' }).click()
  await page.getByRole('slider').press('End')
  await page.getByRole('tab', { name: 'Learning' }).click()
  await save.click()
  await page.screenshot({ path: '/tmp/scratch-adaptive/replay.png' })
  await openScreen(page, 'Learn')
  await expect(page.getByText(/learning in run 1, on "Changing ore"/)).toHaveCount(2)
})
