/** `calibrate` on a month and on a year of 5 min rows, from a rougher that is built otherwise than the model. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { csvOf } from '../calibration/support'
import { toyRecord } from '../calibration/toy-rougher'
import { cli, duration, freshDir, heading, report, timeOnce } from './harness'

export async function calibration() {
  heading('Days of 5 min rows', 'Accepted', 'The whole command')
  for (const days of [28, 365]) {
    const dir = freshDir()
    const file = join(dir, 'record.csv')
    writeFileSync(file, csvOf(toyRecord(days, 7)))
    const { run } = cli(dir, `import ${file} --plant flotation-bank`)
    let accepted
    const taken = await timeOnce(
      () => ({ accepted } = cli(dir, `calibrate ${run} --out ${join(dir, 'fitted.json')}`)),
    )
    report(days, accepted, duration(taken))
  }
}
