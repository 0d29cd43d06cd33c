import { z } from 'zod'
import { parseWith } from '#shared/errors'
import { problemSchema, type Problem } from '../../../engine/learning/q-learning/problem'

const files = import.meta.glob('../../../../resources/q-learning/*.json', { eager: true, import: 'default' })

/** One for each objective, the plant's usual one first. */
export function problemsOf(plant: string): Problem[] {
  return Object.entries(files)
    .filter(([path]) => path.endsWith(`/${plant}.json`))
    .flatMap(([path, data]) => parseWith(z.array(problemSchema), data, path))
}
