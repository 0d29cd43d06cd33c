/** The terms of a lesson are all that its run depends on, but for the seed and what the trainee does. */
import { attempt } from 'es-toolkit'
import type { RunSpec } from '#shared/run'
import { drawSpec, undrawn } from '../../engine/simulation/draw'
import type { Documents } from '../../storage/documents'
import { digestOf } from '../../storage/editions'
import { advisorOf, referencePolicy } from '../controllers'
import type { WithStore } from '../plants'
import { listScenarios, resolveScenario } from '../scenarios'

function termsOf({ scenario, controller, mode, shadow }: Omit<RunSpec, 'seed'>): string {
  return digestOf([scenario, controller, mode, shadow])
}

/** Null if the lesson cannot be started here on that plant. */
function termsHere(services: WithStore, lesson: string, plant: string | undefined): string | null {
  const [, terms] = attempt(() => {
    const scenario = resolveScenario(services, lesson, undefined, plant)
    const [controller, shadow] = [advisorOf(services, scenario), referencePolicy(services, scenario)]
    return termsOf({ scenario, controller, mode: scenario.mode, shadow })
  })
  return terms
}

function issued({ store }: WithStore): Documents<object> {
  return store.documents('terms')
}

/** Remembers lessons as they go out in a course, so that their results still merge after they are edited here. */
export function issueTerms(services: WithStore, lessons: readonly string[], sites: readonly string[]): void {
  const all = lessons.flatMap((lesson) =>
    [undefined, ...sites].flatMap((plant) => termsHere(services, lesson, plant) ?? []),
  )
  services.store.write(() => all.forEach((terms) => issued(services).save(terms, {})))
}

/** Whether a run was made on a lesson as this computer has it, or as it once gave it out. */
export function isOnKnownTerms(services: WithStore, drawn: RunSpec): boolean {
  const spec = undrawn(drawn)
  if (termsOf(drawSpec(spec)) !== termsOf(drawn)) return false
  const terms = termsOf(spec)
  if (issued(services).get(terms)) return true
  const own = listScenarios(services).find(({ scenario }) => scenario.id === spec.scenario.id)?.scenario
  const { plant } = spec.scenario
  return !!own && terms === termsHere(services, own.id, plant === own.plant ? undefined : plant)
}
