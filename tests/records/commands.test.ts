import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { setpoint, setpointJson } from '../support/cli'
import { scratchDir, testServices } from '../support/services'
import { deskOf, saveLesson } from './support'

test('a class is run from the command line', async () => {
  const [office, desk] = [testServices(), testServices()]
  const [course, results, matrix] = ['a.setpoint-course', 'a.setpoint-results', 'a.xlsx'].map((name) =>
    join(scratchDir(), name),
  )
  saveLesson(office)
  await setpointJson(office.dataDir, 'enrol', 'Lee, Ana', '--number', '007')
  await setpointJson(office.dataDir, 'course', 'save', 'Spring', '--trainee', 'Lee, Ana', '--out', course)
  expect(await setpointJson(desk.dataDir, 'course', 'open', course)).toMatchObject({
    lessons: ['sampling'],
    trainees: ['Lee, Ana'],
  })
  await deskOf(desk).take('Lee, Ana', { assessment: true })
  await setpointJson(desk.dataDir, 'results', 'save', '--out', results)
  expect(await setpoint(office.dataDir, 'results', 'merge', course, results)).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/It is not a results file.\na.setpoint-results: 1 attempt merged/),
  })
  expect((await setpoint(office.dataDir, 'class', '--out', matrix)).stdout).toMatch(/Lee, Ana +007 .* Passed/)
  expect(existsSync(matrix)).toBe(true)
  expect((await setpoint(office.dataDir, 'transcript', 'Lee, Ana')).stdout).toMatch(
    /Assessments\n.*\n1\. Sampling .* Passed/,
  )
})
