import { z } from 'zod'
import { revocationSchema } from '../attempt'
import { courseChoiceSchema, type CourseContents, type CourseOpening, type Merger } from '../course'
import { personSchema, signOffRequestSchema, type TraineeRecord } from '../records'
import { procedure } from './procedure'

const name = z.string()
const RECORDS = { reads: ['trainee', 'attempts', 'scenario', 'runs'] } as const

/** A call that asks for a file answers null if the user backs out. */
export const recordCalls = {
  'trainees.list': procedure<string[]>()(z.void(), { reads: ['trainee'] }),
  'trainees.add': procedure()(personSchema),
  'trainees.edit': procedure()(z.strictObject({ name, to: personSchema })),
  'trainees.remove': procedure()(name),
  'records.trainee': procedure<TraineeRecord>()(name, RECORDS),
  'records.class': procedure<TraineeRecord[]>()(z.void(), RECORDS),
  'records.void': procedure()(revocationSchema.extend({ attempt: z.string() })),
  'records.signOff': procedure()(signOffRequestSchema),
  'records.withdraw': procedure()(revocationSchema.extend({ trainee: name, skill: z.string() })),
  'records.saveMatrix': procedure<string | null>()(z.void()),
  'course.save': procedure<CourseContents | null>()(courseChoiceSchema),
  /** `replace` opens again the file that clashed. */
  'course.open': procedure<CourseOpening | null>()(z.strictObject({ replace: z.boolean() })),
  /** Of one trainee, or of all. Answers the number of attempts. */
  'results.save': procedure<number | null>()(z.strictObject({ trainee: name.optional() })),
  'results.merge': procedure<Merger[] | null, number>()(z.void()),
}
