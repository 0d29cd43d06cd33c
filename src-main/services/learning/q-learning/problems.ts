import { z } from 'zod'
import { parseWith } from '#shared/errors'
import { problemSchema, type Problem } from '../../../engine/learning/q-learning/problem'

const files = import.meta.glob('../../../../resources/q-learning/*.json', { eager: true, import: 'default' })
const fileSchema = z.strictObject({ plants: z.array(z.string()), problems: z.array(problemSchema) })

/** One for each objective, the plant's usual one first. */
export function problemsOf(plant: string): Problem[] {
  return Object.entries(files)
    .map(([path, data]) => parseWith(fileSchema, data, path))
    .flatMap(({ plants, problems }) => (plants.includes(plant) ? problems : []))
}
