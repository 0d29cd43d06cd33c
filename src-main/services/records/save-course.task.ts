import { pick } from 'es-toolkit'
import { isBuiltIn } from '#shared/controllers'
import type { CourseChoice, CourseContents } from '#shared/course'
import { parseWith, UserError } from '#shared/errors'
import { LIMITS } from '#shared/limits'
import { bundledScenarios, bundledSites } from '../../engine/plants/bundled'
import { COURSE_FILE, courseSchema, type Course } from '../../exchange/class-files'
import { Store } from '../../storage/store'
import { libraryPolicies } from '../controllers'
import { writeTextFile } from '../files'
import { savedSites, type WithStore } from '../plants'
import { savedScenarios } from '../scenarios'
import { contentsOf } from './course'
import { issueTerms } from './terms'
import { listTrainees } from './trainees'

/** Those that are `chosen` or `needed`; with no choice, all of them. */
function select<Item>(
  noun: string,
  all: readonly Item[],
  keyOf: (item: Item) => string,
  chosen = all.map(keyOf),
  needed: readonly (string | undefined)[] = [],
): Item[] {
  const unknown = chosen.find((key) => !all.some((item) => keyOf(item) === key))
  if (unknown !== undefined) throw new UserError(`There is no ${noun} "${unknown}".`)
  return all.filter((item) => [...chosen, ...needed].includes(keyOf(item)))
}

/** A lesson brings its site and its controller with it. */
function gather(services: WithStore, choice: CourseChoice): Course {
  const isSaved = (id: string): boolean => !bundledScenarios().some((each) => each.id === id)
  const lessons = select('lesson', savedScenarios(services), ({ id }) => id, choice.lessons?.filter(isSaved))
  const advisors = lessons.map(({ controller }) => controller)
  const policies = select('policy', libraryPolicies(services), ({ name }) => name, choice.policies, advisors)
  for (const { title, controller = 'manual' } of lessons)
    if (!isBuiltIn(controller) && !policies.some(({ name }) => name === controller))
      throw new UserError(`"${title}" needs the controller "${controller}", which is not in the library.`)
  const plants = [...lessons, ...policies].map(({ plant }) => plant)
  const sites = select('saved site', savedSites(services), ({ id }) => id, choice.sites, plants)
  const carried = new Set([...plants, ...[...sites, ...bundledSites()].map(({ id }) => id)])
  const commissions = services.store.documents<Course['commissions'][string]>('commission').list()
  const trainees = select('trainee', listTrainees(services), ({ name }) => name, choice.trainees)
  return {
    ...COURSE_FILE,
    title: choice.title,
    sites,
    commissions: Object.fromEntries(
      commissions.flatMap(({ name, body }) => (carried.has(name) ? [[name, body]] : [])),
    ),
    lessons,
    policies,
    roll: trainees.map((trainee) => pick(trainee, ['id', 'name', 'employeeNumber'])),
  }
}

export default async function saveCourse(job: {
  dataDir: string
  choice: CourseChoice
  file: string
}): Promise<CourseContents> {
  using store = new Store(job.dataDir)
  const course = parseWith(courseSchema, gather({ store }, job.choice), 'The course')
  const text = `${JSON.stringify(course, null, 2)}\n`
  if (Buffer.byteLength(text) > LIMITS.jsonFileBytes)
    throw new UserError(
      `The course is larger than the limit of ${LIMITS.jsonFileBytes / 2 ** 20} MB. Leave something out.`,
    )
  const contents = contentsOf(course)
  const bundled = bundledScenarios().flatMap(({ id, lesson }) => (lesson ? id : []))
  issueTerms({ store }, [...bundled, ...contents.lessons], contents.sites)
  await writeTextFile(job.file, text)
  return contents
}
