import { z } from 'zod'
import type { PlantDescription } from '../plant'
import type { ControllerChoice } from '../policy'
import type { Scenario } from '../scenario'
import { procedure } from './procedure'

export const catalogueCalls = {
  'plants.list': procedure<PlantDescription[]>()(z.void()),
  'plants.describe': procedure<PlantDescription>()(
    z.strictObject({ id: z.string(), settings: z.record(z.string(), z.number()) }),
  ),
  'scenarios.list': procedure<{ scenario: Scenario; bundled: boolean }[]>()(z.void(), {
    reads: ['scenario'],
  }),
  'scenarios.check': procedure<Scenario>()(z.unknown()),
  /** Validates a draft, and adds it to the start screen. */
  'scenarios.save': procedure<Scenario>()(z.unknown()),
  'scenarios.delete': procedure()(z.string()),
  /** These two ask for a file, and return null if the user backed out. */
  'scenarios.openFile': procedure<Scenario | null>()(z.void()),
  'scenarios.saveFile': procedure<string | null>()(z.unknown()),
  'controllers.list': procedure<ControllerChoice[]>()(
    z.strictObject({ plant: z.string(), lesson: z.boolean() }),
    { reads: ['policy'] },
  ),
}
