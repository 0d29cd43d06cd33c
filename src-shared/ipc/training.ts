import { z } from 'zod'
import type { Debrief } from '../debrief'
import type { TraineeProgress } from '../progress'
import { runIdSchema } from '../run-query'
import { nameSchema } from '../names'
import { procedure } from './procedure'

export const trainingCalls = {
  'debrief.open': procedure<Debrief>()(runIdSchema, { reads: ['runs', 'assessment'] }),
  /** Asks for a file, and prints the calling window's page to it. Null if the user backed out. */
  'debrief.savePdf': procedure<string | null>()(runIdSchema),
  'trainees.list': procedure<string[]>()(z.void(), { reads: ['trainee'] }),
  'trainees.progress': procedure<TraineeProgress[]>()(z.void(), { reads: ['trainee', 'runs', 'scenario'] }),
  'trainees.add': procedure()(nameSchema),
  'trainees.rename': procedure()(z.strictObject({ from: z.string(), to: nameSchema })),
  'trainees.remove': procedure()(z.string()),
}
