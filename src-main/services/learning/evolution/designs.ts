/** Each plant's network and training plan: from its file in resources/networks, or else from its tags. */
import { uniq } from 'es-toolkit'
import { z } from 'zod'
import { parseWith } from '#shared/errors'
import { isShown, type Tag } from '#shared/plant'
import { layoutSchema, type Layout } from '../../../engine/control/network'
import type { Problem } from '../../../engine/learning/evolution/problem'
import type { Plant } from '../../../engine/plants/plant'
import { bundledScenario } from '../../scenarios'

const designSchema = layoutSchema.extend({
  neurons: z.int().min(2).default(8),
  /** If they differ from the plant's training scenario, and from its length. */
  scenario: z.string().optional(),
  hours: z.number().positive().optional(),
  /** Over which each candidate's fitness is averaged. */
  episodes: z.int().positive().default(1),
  /** The usual budget, in episodes. */
  evaluations: z.int().positive().default(30_000),
})

export type Design = Problem & Pick<z.infer<typeof designSchema>, 'episodes' | 'evaluations'>

const files = import.meta.glob('../../../../resources/networks/*.json', { eager: true, import: 'default' })

/** Reads the tags that the console shows first, and moves the set-points about their nominal values. */
function usualLayout({ tags, display, tracking }: Plant): Omit<Layout, 'squashed'> {
  const scaled = ({ id, nominal, range, normal = range }: Tag, share: number): Layout['outputs'][number] => {
    return { tag: id, centre: nominal, scale: share * (normal[1] - normal[0]) }
  }
  const setpoints = tags.filter(({ role }) => role === 'setpoint')
  const watched = [...display.headline, ...display.trends, ...Object.values(tracking ?? {})]
  const read = uniq([...tags.filter((tag) => watched.includes(tag.id) && isShown(tag)), ...setpoints])
  return { inputs: read.map((tag) => scaled(tag, 1)), outputs: setpoints.map((tag) => scaled(tag, 0.1)) }
}

export function designFor(plant: Plant): Design {
  const path = `../../../../resources/networks/${plant.id}.json`
  const design = parseWith(designSchema, files[path] ?? usualLayout(plant), path)
  const { inputs, outputs, squashed, neurons, episodes, evaluations } = design
  const scenario = bundledScenario(design.scenario ?? plant.trainingScenario)
  return {
    scenario: { ...scenario, hours: design.hours ?? scenario.hours },
    layout: { inputs, outputs, squashed },
    neurons,
    episodes,
    evaluations,
  }
}
