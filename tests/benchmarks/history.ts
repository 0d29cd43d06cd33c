/** Opening, seeking and listing, timed in the window up to the frame that shows the result. */
import { median, range } from 'es-toolkit'
import { Store } from '#main/storage/store'
import { cli, duration, freshDir, heading, report, time, withApp } from './harness'

/** Runs in the page. */
async function timeRoute([route, selector]) {
  const frame = () => new Promise(requestAnimationFrame)
  location.hash = '/trainees'
  while (document.querySelector(selector)) await frame()
  const began = performance.now()
  location.hash = route
  while (!document.querySelector(selector)) await frame()
  await frame()
  return performance.now() - began
}

/** Runs in the page: moves the scrubber, and waits for the plant's figures to follow. */
async function timeSeek(share) {
  const slider = document.querySelector('input[type=range]')
  const changed = new Promise((done) => {
    new MutationObserver(done).observe(document.querySelector('header dl'), {
      subtree: true,
      characterData: true,
      childList: true,
    })
  })
  const began = performance.now()
  slider.value = share * slider.max
  slider.dispatchEvent(new Event('input'))
  await changed
  await new Promise(requestAnimationFrame)
  return performance.now() - began
}

async function medianOf(count, measure) {
  const times = []
  for (const i of range(count)) times.push(await measure(i))
  return median(times)
}

function replayTimes(days) {
  const dir = freshDir()
  const { run } = cli(
    dir,
    `run variable-ore --controller q-learning --shadow fixed --seed 53 --hours ${24 * days}`,
  )
  return withApp(dir, async ({ page }) => [
    await medianOf(5, () => page.evaluate(timeRoute, [`/history/${run}/replay`, '.trends canvas'])),
    await medianOf(21, (i) =>
      page.waitForTimeout(300).then(() => page.evaluate(timeSeek, (0.137 + 0.618 * i) % 1)),
    ),
  ])
}

async function listTimes(count) {
  const dir = freshDir()
  const store = new Store(dir)
  const channels = [{ id: 'x', label: 'x', unit: '' }]
  store.db.transaction(() => {
    for (const i of range(count)) {
      const writer = store.runs.create({
        title: `Night shift ${i}`,
        plant: null,
        channels,
        spec: null,
        engineVersion: null,
        source: null,
      })
      writer.row(0, [i])
      writer.close('finished')
    }
  })()
  const query = await time(() => store.runs.list())
  store[Symbol.dispose]()
  const screen = await withApp(dir, ({ page }) =>
    medianOf(5, () => page.evaluate(timeRoute, ['/history', '[role=gridcell]'])),
  )
  return [query, screen, await time(() => cli(dir, 'history'))]
}

export async function history() {
  heading('History', 'Usual', 'Ten times')
  const replays = [await replayTimes(30), await replayTimes(300)]
  const lists = [await listTimes(10_000), await listTimes(100_000)]
  const row = (name, results, i) => report(name, ...results.map((times) => duration(times[i])))
  row('Open a run in the console: 30 d, 300 d', replays, 0)
  row('Seek in it', replays, 1)
  row('List runs from the store: 10,000, 100,000', lists, 0)
  row('Show them on the History screen', lists, 1)
  row('Print them with `history --json`', lists, 2)
}
