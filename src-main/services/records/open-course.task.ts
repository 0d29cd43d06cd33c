import { basename } from 'node:path'
import { isBuiltIn, readsAsBuiltIn } from '#shared/controllers'
import type { CourseOpening } from '#shared/course'
import { inField, parseWith, UserError } from '#shared/errors'
import type { Enrolled } from '#shared/records'
import type { DocumentKind } from '#shared/store-topics'
import { createSupervisor } from '../../engine/control/policies'
import { bundledScenarios } from '../../engine/plants/bundled'
import { plantFrom, tunedPlant } from '../../engine/plants/registry'
import { COURSE_FILE, courseSchema, isKind, type Course } from '../../exchange/class-files'
import { readJsonFile } from '../../exchange/json-file'
import { digestOf } from '../../storage/editions'
import { Store } from '../../storage/store'
import { advisorOf } from '../controllers'
import { parseSite, referredPlant, saveSite, type WithStore } from '../plants'
import { parseScenario } from '../scenarios'
import { contentsOf } from './course'
import { addTrainee, editTrainee, listTrainees, recognise } from './trainees'

/** What this computer has under the same id as something in the course, but in another form. */
function clashesWith({ store }: WithStore, { sites, commissions, lessons, policies }: Course): string[] {
  const clash = (kind: DocumentKind, name: string, body: unknown, text: string): string[] => {
    const own = store.documents(kind).get(name)
    return own === undefined || digestOf(own) === digestOf(body) ? [] : [text]
  }
  return [
    ...sites.flatMap((site) => clash('site', site.id, site, `the site "${site.title}"`)),
    ...Object.entries(commissions).flatMap(([id, all]) =>
      clash('commission', id, all, `the controllers of ${id}`),
    ),
    ...lessons.flatMap((lesson) => clash('scenario', lesson.id, lesson, `the lesson "${lesson.title}"`)),
    ...policies.flatMap((policy) => clash('policy', policy.name, policy, `the policy "${policy.name}"`)),
  ]
}

function takeControllers(services: WithStore, { commissions, policies }: Course): void {
  const { store } = services
  for (const [id, all] of Object.entries(commissions)) {
    inField(`commissions.${id}`, () => {
      for (const each of all)
        for (const policy of each.policies) createSupervisor(policy, plantFrom(each.site))
    })
    store.documents('commission').save(id, all)
  }
  policies.forEach((policy, i) =>
    inField(`policies[${i}]`, () => {
      if (readsAsBuiltIn(policy.name))
        throw new UserError(`"${policy.name}" is the name of a built-in controller.`)
      createSupervisor(policy, tunedPlant(policy) ?? referredPlant(services, { ...policy, settings: {} }))
      store.documents('policy').save(policy.name, policy)
    }),
  )
}

/** A course brings all that its lessons need, and names no files. */
function takeLessons(services: WithStore, { lessons, policies }: Course): void {
  lessons.forEach((lesson, i) => {
    const { id, controller = 'manual' } = lesson
    const field = `lessons[${i}]`
    inField(field, () => {
      if (bundledScenarios().some((each) => each.id === id))
        throw new UserError(`"${id}" is a bundled scenario's id.`)
      if (!isBuiltIn(controller) && !policies.some(({ name }) => name === controller))
        throw new UserError(`The course lacks its controller, "${controller}".`)
      referredPlant(services, lesson)
    })
    const scenario = parseScenario(services, lesson, field)
    inField(field, () => advisorOf(services, scenario))
    services.store.documents('scenario').save(id, lesson)
  })
}

/** Someone who already trains here keeps their record, under the course's name and number. */
function takeRoll(services: WithStore, roll: readonly Enrolled[]): void {
  const ids = new Set(roll.map(({ id }) => id))
  roll.forEach((person, i) =>
    inField(`roll[${i}]`, () => {
      const free = listTrainees(services).filter(({ id }) => id === person.id || !ids.has(id))
      const known = recognise(free, person)
      if (!known) return addTrainee(services, person)
      editTrainee(services, known.name, {
        ...person,
        employeeNumber: person.employeeNumber || known.employeeNumber,
      })
    }),
  )
}

/** Takes in all of a course, or none of it. */
export default function openCourse({
  dataDir,
  file,
  replace,
}: {
  dataDir: string
  file: string
  replace: boolean
}): CourseOpening {
  const data = readJsonFile(file)
  if (!isKind(data, COURSE_FILE))
    throw new UserError(`${basename(file)} is not a course file: its "kind" is not "course".`)
  const course = parseWith(courseSchema, data, basename(file))
  const plants = course.sites.map((site, i) => parseSite(site, `${basename(file)}: sites[${i}]`))
  using store = new Store(dataDir)
  const services = { store }
  return store.write(() => {
    const clashes = replace ? [] : clashesWith(services, course)
    if (clashes.length > 0) return { clashes }
    inField(basename(file), () => {
      for (const plant of plants) saveSite(services, plant)
      takeControllers(services, course)
      takeLessons(services, course)
      takeRoll(services, course.roll)
    })
    return { opened: contentsOf(course) }
  })
}
