/** What a trainee's window can and cannot get from the main process. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beginShift, button, endShift, openInstructorWindow, openScreen, runFor } from './console'
import { expect, expectAccessible, test } from './support'

const REFUSED = 'That cannot be done until the assessment has ended.'
const SECRET = 'SECRET'
const FAULTS = ['air-loss', 'oxidised-ore', 'tail.grade:bias']
const EXAM = {
  id: 'exam',
  title: 'The exam',
  plant: 'flotation-bank',
  hours: 8,
  faults: [
    { fault: 'tail.grade:bias', name: SECRET, atMinutes: 2 },
    { fault: 'air-loss', atMinutes: 470, hidden: false },
  ],
  lesson: {
    aims: [{ text: 'Mend what breaks', points: 40, test: { type: 'repair', fault: SECRET, minutes: 90 } }],
    hints: [{ text: `${SECRET} hint`, minutes: 0 }],
    guide: [{ text: `${SECRET} coaching`, minutes: 0 }],
    solution: [{ minutes: 5, after: SECRET, action: { type: 'lab-sample' } }],
    explanation: `${SECRET} explanation`,
  },
}

/** Calls as the window's own code does. Typed arrays become lists, and gaps become null. */
function ask(page, name, input) {
  return page.evaluate(
    async ([called, given]) => {
      const reply = await window.setpoint.call(called, given, -1)
      return JSON.parse(
        JSON.stringify(reply, (_key, value) => (ArrayBuffer.isView(value) ? [...value] : value)),
      )
    },
    [name, input],
  )
}

async function result(page, name, input) {
  const reply = await ask(page, name, input)
  expect(reply.error).toBeUndefined()
  return reply.result
}

/** Everything that a candidate may ask, about their own run and another. All else must be refused outright. */
function questions(run, other, channels) {
  const stretch = { from: -600, to: 1e6 }
  const aboutRun = {
    'runs.view': (id) => id,
    'runs.rowSeconds': (id) => id,
    'runs.moment': (id) => ({ run: id, seconds: 600 }),
    'runs.events': (id) => ({ run: id, ...stretch, limit: 5000, routine: true }),
    'runs.searchLog': (id) => ({ run: id, words: '', revealed: true, limit: 5000 }),
    'runs.traces': (id) => ({ run: id, ...stretch, channels, points: 50 }),
  }
  const about = (id) => Object.entries(aboutRun).map(([name, input]) => [name, input(id)])
  return {
    allowed: [
      ...about(run),
      ['access.clearance'],
      ['access.lock'],
      ['live.frame'],
      ['live.act', { type: 'silence' }],
      ['live.adjust', { speed: 60 }],
      ['live.typeNote', { author: 'trainee', text: '' }],
      ['live.note', { author: 'trainee', text: 'Tails look high' }],
      ['live.unsentNote', 'trainee'],
      ['live.leave'],
      ['live.resume', { run, trainee: 'Ana' }],
    ],
    refused: [
      ...about(other),
      ['live.start', { scenario: 'steady-ore' }],
      ['live.resume', { run: other, trainee: 'Ana' }],
      ['live.act', { type: 'clear', index: 0 }],
      ['live.act', { type: 'inject', plan: { fault: 'air-loss' } }],
      ['live.act', { type: 'mode', mode: 'learned' }],
      ['live.act', { type: 'accept-advice' }],
      ['live.adjust', { showShadow: true }],
      ['live.adjust', { showAdvice: true }],
      ['live.note', { author: 'instructor', text: 'Faultless' }],
      ['live.typeNote', { author: 'instructor', text: 'Faultless' }],
      ['live.unsentNote', 'instructor'],
    ],
  }
}

test("in an assessment, no call and no frame gives the trainee's window a hidden fault or a true value", async ({
  launch,
  dataDir,
}) => {
  const { app, page } = await launch()
  await result(page, 'trainees.add', { name: 'Ana' })
  const scenario = join(dataDir, 'exam.json')
  writeFileSync(scenario, JSON.stringify(EXAM))
  const other = await result(page, 'live.start', { scenario })
  await result(page, 'live.end')
  const station = await openInstructorWindow(app)
  await expect(station.getByText('No shift is running')).toBeVisible()
  await page.evaluate(() => {
    window.heard = { frame: [], stale: [] }
    const plain = (_key, value) => (ArrayBuffer.isView(value) ? [...value] : value)
    for (const [name, list] of Object.entries(window.heard))
      window.setpoint.listen(name, (message) => list.push(JSON.parse(JSON.stringify(message, plain))))
  })

  const run = await result(page, 'live.start', { scenario, trainee: 'Ana', assessment: true })
  await result(station, 'live.act', { type: 'inject', plan: { fault: 'oxidised-ore', atMinutes: 5 } })
  await result(station, 'live.note', { author: 'instructor', text: `${SECRET} note` })
  await result(station, 'live.snapshot', `${SECRET} snapshot`)
  await result(station, 'live.adjust', { frozen: false, speed: 600, slowOnAlarm: false })
  await expect.poll(async () => (await result(page, 'live.frame')).clock).toBeGreaterThan(1200)
  await result(page, 'live.adjust', { frozen: true })

  // The instructor's window shows that there is something to hide.
  const whole = await result(station, 'live.frame')
  const { channels, summary } = await result(station, 'runs.view', run)
  const secrets = channels.flatMap(({ id }, i) => (/^(true|shadow)\//.test(id) ? i : []))
  expect(whole.moment.status.faults.map(({ plan }) => plan.fault).sort()).toEqual(FAULTS)
  expect(secrets.filter((i) => whole.moment.values[i] !== null).length).toBeGreaterThan(20)

  // A change of role names every call that the main process has.
  const names = await page.evaluate(() => window.heard.stale.toSorted((a, b) => b.length - a.length)[0])
  expect(names.length).toBeGreaterThan(80)
  const { allowed, refused } = questions(
    run,
    other,
    secrets.slice(0, 64).map((i) => channels[i].id),
  )
  const asked = new Set([...allowed, ...refused].map(([name]) => name).concat('access.unlock', 'live.end'))
  for (const [name, input] of [
    ...refused,
    ...names.filter((each) => !asked.has(each)).map((each) => [each, run]),
  ])
    expect(await ask(page, name, input), name).toEqual({ error: REFUSED })
  expect(await ask(page, 'access.unlock', '')).toEqual({ error: 'No PIN has been set.' })
  const answers = {}
  for (const [name, input] of allowed) answers[name] = await result(page, name, input)

  const frames = (await page.evaluate(() => window.heard.frame)).filter(Boolean)
  expect(frames.length).toBeGreaterThan(10)
  for (const { values, status } of [...frames, answers['live.frame']]
    .map(({ moment }) => moment)
    .concat(answers['runs.moment'])) {
    expect(secrets.filter((i) => values[i] !== null)).toEqual([])
    expect(status).toMatchObject({ faults: [], advice: null })
  }
  expect(answers['runs.traces'].flatMap(({ values }) => values)).toEqual([])
  expect(answers['runs.view'].summary).toMatchObject({ seed: null, meanProfit: null })
  expect(answers['runs.view'].aims).toEqual(['Mend what breaks'])
  // The plant's description lists every fault that it could have, as its page in the manual does.
  delete answers['runs.view'].plant
  const log = await result(station, 'runs.searchLog', { run, words: '', revealed: true, limit: 100 })
  const hidden = log.flatMap((event) => (event.hidden ? event.text : []))
  expect(hidden.length).toBeGreaterThan(4)
  const everything = JSON.stringify([answers, frames])
  const words = [SECRET, ...FAULTS, ...hidden, `:${summary.seed},`]
  expect(words.filter((word) => everything.includes(word))).toEqual([])

  await openScreen(page, 'Console')
  await endShift(page)
  await expect(page.getByRole('heading', { name: 'Debrief: The exam' })).toBeVisible()
})

test('a PIN guards the editor and the station, and a restart is no way out of an assessment', async ({
  launch,
}) => {
  const first = await launch()
  await button(first.page, 'PIN').click()
  await expect(first.page.getByText('It does not stop someone who can read the data folder.')).toBeVisible()
  for (const field of await first.page.getByLabel('New PIN').all()) await field.fill('2468')
  await expectAccessible(first.page)
  await button(first.page, 'Set the PIN').click()
  await button(first.page, 'Lock').click()
  await openScreen(first.page, 'Editor')
  await first.page.getByLabel("Instructor's PIN").fill('1357')
  await first.page.keyboard.press('Enter')
  await expect(first.page.getByRole('alert')).toContainText('That is not the PIN')

  await openScreen(first.page, 'Start')
  await beginShift(first.page, 'Your first shift', 60)
  await expect(first.page.getByRole('button', { name: 'Next step' })).toBeVisible()
  await expect(button(first.page, 'Instructor')).toBeHidden()
  await result(first.page, 'trainees.add', { name: 'Ana' })
  await result(first.page, 'live.start', { scenario: 'early-warning', trainee: 'Ana', assessment: true })
  await result(first.page, 'live.act', { type: 'lab-sample' })
  await first.app.close()

  const { app, page } = await launch()
  await openScreen(page, 'History')
  await expect(page.getByText('An assessment was interrupted')).toBeVisible()
  await button(page, 'Resume').click()
  await button(page, 'Look around first').click()
  await expect(page.getByText('Assessment', { exact: true })).toBeVisible()
  const station = await openInstructorWindow(app)
  await station.getByLabel("Instructor's PIN").fill('2468')
  await station.keyboard.press('Enter')
  await expect(station.getByRole('list', { name: 'Faults of this shift' })).toContainText('hidden')
  await endShift(page)
  await expect(page.getByRole('heading', { name: /^Debrief/ })).toBeVisible()
  await expect(button(page, 'Unlock')).toBeVisible()
})

test('a played shift becomes a lesson through forms alone, and is saved only when it is sound', async ({
  launch,
}) => {
  const { page } = await launch()
  const tab = (name) => page.getByRole('tab', { name }).click()
  await beginShift(page, 'Steady ore', 10)
  await result(page, 'live.adjust', { slowOnAlarm: false, frozen: true, speed: 1800 })
  await result(page, 'live.act', { type: 'inject', plan: { fault: 'air-loss' } })
  await result(page, 'live.act', { type: 'maintenance', item: 'blower' })
  await button(page, 'Run').click()
  await runFor(page, 150)
  await endShift(page)
  await button(page, 'Save as lesson…').click()
  await page.getByLabel('Title of the lesson').fill('No air')
  await page.getByLabel('To minute').fill('150')
  await button(page, 'Open it in the editor').click()

  await tab('Solution')
  await expect(page.getByLabel('Equipment')).toHaveValue('blower')
  await page.getByLabel('Step 1, minute').fill('6')
  await tab('Pools')
  await button(page, 'Add a pool').click()
  await page.getByRole('combobox', { name: 'Fault' }).selectOption('cell*-sanding')
  await page.getByLabel('up to').first().fill('600')
  await expectAccessible(page)
  await tab('Hints')
  await button(page.getByRole('region', { name: 'Hints' }), 'Add').click()
  await page.getByLabel('Counted from').selectOption('fault-1')
  await button(page, 'Save').click()
  await expect(page.getByRole('alert')).toContainText('hint 1, text: must not be empty')
  await page.getByLabel('Hint 1').fill('Look at the blower')
  await tab('Aims')
  await button(page, 'Add an aim').click()
  await page.getByLabel('Aim 2, as').fill('Keep the grade up')
  await expectAccessible(page)
  await button(page, 'Save').click()
  await expect(page.getByRole('alert')).toContainText('can never come', { timeout: 60_000 })

  await tab('Pools')
  await page.getByLabel('up to').first().fill('60')
  await button(page, 'Save and start').click()
  await expect(page.getByRole('dialog')).toContainText('Keep the grade up', { timeout: 60_000 })
})
