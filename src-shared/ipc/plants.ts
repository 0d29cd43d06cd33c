import { z } from 'zod'
import type { PlantDescription } from '../plant'
import { scenarioSchema } from '../scenario'
import { procedure } from './procedure'

/** Names a plant as a scenario does. */
export const plantReferenceSchema = scenarioSchema.pick({ plant: true, site: true, settings: true })

export const plantCalls = {
  'plants.list': procedure<PlantDescription[]>()(z.void(), { reads: ['site'] }),
  'plants.describe': procedure<PlantDescription>()(plantReferenceSchema, { reads: ['site'] }),
}
