import { beginShift, button, endShift, openScreen, runFor } from './console'
import { expect, expectAccessible, test } from './support'

test('q-adaptive shows its learning, and its policy is saved live and from the replay', async ({
  launch,
}) => {
  const { page } = await launch()
  await beginShift(page, 'Changing ore', 3600)
  const save = button(page, 'Save the policy')
  await runFor(page, 120)
  await expect(page.getByText('Learning from each period.')).toBeVisible()
  await expect(page.getByRole('row', { name: /^Collector ±\d/ })).toBeVisible()
  await save.click()
  await expect(page.getByText(/Saved to the policy library as "Learned in run 1, day \d+"/)).toBeVisible()
  await button(page, 'Manual').click()
  await expect(page.getByText('It learns only while its set-points are used.')).toBeVisible()
  await expectAccessible(page)
  await endShift(page)

  await openScreen(page, 'History')
  await page.getByRole('link', { name: 'Replay' }).click()
  await page.getByRole('slider').press('End')
  await page.getByRole('tab', { name: 'Learning' }).click()
  await save.click()
  await openScreen(page, 'Learn')
  await page.getByRole('tab', { name: 'Policy library' }).click()
  await expect(page.getByText(/learning in run 1, on "Changing ore"/)).toHaveCount(2)
})
