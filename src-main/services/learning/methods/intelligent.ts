import { CONTROLLERS } from '#shared/controllers'
import type { Scenario } from '#shared/scenario'
import { tagsOf, type Case, type Knowledge } from '../../../engine/control/intelligent/knowledge'
import type { LearningMethod } from '../method'
import type completeCases from '../tuning/complete-cases.task'
import type { Draft } from '../tuning/guesses'
import { tune, usualEvaluations } from '../tuning/tune'

/** An expert's first draft. It gives its cases, or only their feeds, to be completed from the best steady states. */
type RuleBook = Draft<Pick<Knowledge, 'rules' | 'carry'>> & { scenario?: Partial<Scenario> } & (
    { cases: Draft<Case>[] } | { feeds: Pick<Case, 'when' | 'reason'>[] }
  )

const FOLDER = '../../../../resources/rule-books'
const books = import.meta.glob<RuleBook>('../../../../resources/rule-books/*.json', {
  eager: true,
  import: 'default',
})
const bookOf = (plant: string): RuleBook => books[`${FOLDER}/${plant}.json`]

export default [
  {
    id: 'intelligent',
    offer: (plant) =>
      bookOf(plant.id)
        ? {
            id: 'intelligent',
            label: CONTROLLERS.intelligent.label,
            description: "Tunes the numbers in the plant's book of cases and rules, on the simulator.",
            usualEvaluations: usualEvaluations(plant),
            choices: [],
          }
        : null,
    async learn(services, plant, request, job) {
      const book = bookOf(plant.id)
      const { rules, carry, scenario } = book
      const cases =
        'cases' in book
          ? book.cases
          : await services.workers.run<typeof completeCases>('complete-cases', {
              plant: plant.id,
              cases: book.feeds,
              watched: rules.map(({ watch }) => watch),
            })
      return tune<Knowledge>(
        services,
        plant,
        {
          method: 'intelligent',
          scenario,
          draft: { kind: 'intelligent', cases, rules, carry },
          build: (law) => ({ tags: tagsOf(law), law }),
        },
        request,
        job,
      )
    },
  },
] satisfies LearningMethod[]
