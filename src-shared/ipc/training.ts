import type { Debrief } from '../debrief'
import { runIdSchema } from '../run-query'
import { procedure } from './procedure'

export const trainingCalls = {
  'debrief.open': procedure<Debrief>()(runIdSchema, { reads: ['runs', 'assessment'] }),
  /** Asks for a file, and prints the calling window's page to it. Null if the user backed out. */
  'debrief.savePdf': procedure<string | null>()(runIdSchema),
}
