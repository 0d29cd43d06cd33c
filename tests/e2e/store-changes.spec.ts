/** Screens show the store as it is, whoever changed it, and lose nothing that was typed. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setpointJson } from '../support/cli'
import { beginShift, button, openInstructorWindow, openScreen } from './console'
import { answerFileDialogs, expect, test } from './support'

const storeRun = (dataDir, controller = 'fixed') =>
  setpointJson(dataDir, 'run', 'steady-ore', '--hours', '1', '--controller', controller)
const noteBox = (page) => page.getByRole('textbox', { name: 'Note' })

test('a run from the command line appears in both windows', async ({ launch, dataDir }) => {
  const { app, page } = await launch()
  const instructor = await openInstructorWindow(app)
  await openScreen(page, 'History')
  await page.getByText('No runs yet').waitFor()
  await storeRun(dataDir)
  await expect(page.getByRole('gridcell', { name: 'Fixed set-points' })).toBeVisible()
  await expect(instructor.getByText('The last was Steady ore (Fixed set-points)')).toBeVisible()
})

test('a restored note shows at once, and outlasts an edit of the title', async ({ launch, dataDir }) => {
  await storeRun(dataDir)
  const { app, page } = await launch()
  await answerFileDialogs(app, join(dataDir, 'backup.sqlite'))
  await openScreen(page, 'History')
  await noteBox(page).fill('Worth keeping')
  await button(page, 'Back up…').click()
  await page.getByText('Backed up to').waitFor()
  await noteBox(page).fill('')
  await button(page, 'Restore…').click()
  await button(page, 'Choose the backup…').click()
  await expect(noteBox(page)).toHaveValue('Worth keeping')
  await page.getByLabel('Title').fill('')
  await page.getByLabel('Title').pressSequentially('A new  title')
  await expect(page.getByLabel('Title')).toHaveValue('A new  title')
  expect(await setpointJson(dataDir, 'history')).toMatchObject([
    { title: 'A new  title', note: 'Worth keeping' },
  ])
})

test('typing stays with its run, though it takes the run out of the search', async ({ launch, dataDir }) => {
  await storeRun(dataDir)
  await storeRun(dataDir)
  const { page } = await launch()
  await openScreen(page, 'History')
  await page.getByLabel('Title').fill('Night')
  await page.getByRole('searchbox').fill('night')
  await page.getByText('1 run', { exact: true }).waitFor()
  await page.getByLabel('Title').fill('D')
  await page.getByText('0 runs').waitFor()
  await page.keyboard.type('ay')
  expect(await setpointJson(dataDir, 'history')).toMatchObject([{ title: 'Day' }, { title: 'Steady ore' }])
})

test('what is being typed outlasts other screens, and closing the window', async ({ launch, dataDir }) => {
  await storeRun(dataDir)
  const { app, page } = await launch()
  await beginShift(page, 'Steady ore', 1)
  await page.getByRole('tab', { name: 'Log' }).click()
  await noteBox(page).fill('Half a thought')
  await openScreen(page, 'Editor')
  await page.getByLabel('Handover note').fill('An unsaved draft')
  await openScreen(page, 'Console')
  await expect(noteBox(page)).toHaveValue('Half a thought')
  await openScreen(page, 'History')
  await page.getByRole('gridcell', { name: 'Fixed set-points' }).click()
  await noteBox(page).pressSequentially('Typed last')
  const closed = app.waitForEvent('close')
  await app.evaluate(({ BrowserWindow }) => void setImmediate(() => BrowserWindow.getAllWindows()[0].close()))
  await closed

  expect((await setpointJson(dataDir, 'history'))[1].note).toBe('Typed last')
  const { page: again } = await launch()
  await openScreen(again, 'Editor')
  await expect(again.getByLabel('Handover note')).toHaveValue('An unsaved draft')
  await openScreen(again, 'Start')
  await button(again, 'Resume').click()
  await button(again, 'Look around first').click()
  await again.getByRole('tab', { name: 'Log' }).click()
  await expect(again.getByText('Half a thought')).toBeVisible()
})

test('a deleted run leaves the forms, and results leave a changed form', async ({ launch, dataDir }) => {
  await storeRun(dataDir)
  await storeRun(dataDir, 'intelligent')
  const { page } = await launch()
  const results = page.getByRole('region', { name: 'Results' })
  await openScreen(page, 'History')
  await page.getByRole('link', { name: 'Learn from it' }).click()
  await expect(button(page, 'Learn')).toBeEnabled()
  await openScreen(page, 'History')
  await page.getByRole('region', { name: 'Run 2' }).getByRole('link', { name: 'Compare' }).click()
  await expect(results).toContainText('Intelligent control (run 2)')
  await page.getByRole('checkbox', { name: 'Q-learning' }).check()
  await expect(results).toBeHidden()
  await page.getByRole('checkbox', { name: 'Q-learning' }).uncheck()
  await expect(results).toBeVisible()

  await openScreen(page, 'History')
  await button(page, 'Delete…').click()
  await button(page, 'Delete').click()
  await page.getByText('1 run', { exact: true }).waitFor()
  await openScreen(page, 'Learn')
  await expect(button(page, 'Learn')).toBeDisabled()
  await openScreen(page, 'Compare')
  await page.getByRole('checkbox', { name: /Steady ore/ }).check()
  await expect(results).toBeHidden()
  await button(page, 'Compare').click()
  await expect(results.getByRole('rowheader')).toHaveText(['Fixed set-points (run 1)'])
})

test('no save in the editor destroys a scenario without asking', async ({ launch, dataDir }) => {
  const { app, page } = await launch()
  const instructor = await openInstructorWindow(app)
  const saved = async () =>
    (await setpointJson(dataDir, 'scenarios'))
      .filter(({ id }) => id.startsWith('my-'))
      .map(({ id, title }) => `${id}: ${title}`)
  async function save(editor, title, answer) {
    await editor.getByLabel('Title').fill(title)
    await button(editor, 'Save').click()
    if (answer) await button(editor, answer).click()
    await editor.getByText(`“${title}” is on the start screen.`).waitFor()
  }
  await openScreen(page, 'Editor')
  await button(instructor, 'Scenario editor').click()
  await save(page, 'First')
  await save(instructor, 'Second')
  await expect(instructor.getByLabel('Id, for')).toHaveValue('my-scenario-2')

  await page.getByLabel('Title').fill('Being edited')
  await instructor.getByLabel('Edit, or begin from').selectOption('my-scenario')
  await save(instructor, 'Theirs')
  await save(page, 'Mine', 'Keep both')

  const file = join(dataDir, 'corrected.json')
  writeFileSync(file, JSON.stringify({ id: 'my-scenario', title: 'File', plant: 'flotation-bank', hours: 2 }))
  await answerFileDialogs(app, file)
  expect(await saved()).toEqual(['my-scenario: Theirs', 'my-scenario-2: Second', 'my-scenario-3: Mine'])
  await button(page, 'Open file…').click()
  await expect(page.getByLabel('Title')).toHaveValue('File')
  await save(page, 'Corrected', 'Replace it')
  await expect(instructor.getByLabel('Title')).toHaveValue('Corrected')
  expect(await saved()).toEqual(['my-scenario: Corrected', 'my-scenario-2: Second', 'my-scenario-3: Mine'])
})
