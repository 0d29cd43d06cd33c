import { z } from 'zod'
import type { Comparison } from '../comparison'
import { mappingSchema, type ImportPreview, type ImportResult, type PreviewProgress } from '../exchange'
import { LIMITS } from '../limits'
import { idSchema, nameSchema } from '../names'
import { stretchSchema as anyStretchSchema, type AssayMatch, type ReworkBasis } from '../rework'
import { runPartSchema } from '../run-part'
import { runIdSchema } from '../run-query'
import { seedSchema } from '../scenario'
import type { Site } from '../site'
import { procedure } from './procedure'

/** A window names no files. */
const stretchSchema = anyStretchSchema.extend({ plant: idSchema.optional() })

const reading = { file: z.string(), mapping: mappingSchema }

export const exchangeCalls = {
  /** These three ask for a file, and return null if the user backed out. */
  'import.chooseFile': procedure<string | null>()(z.void()),
  'import.saveMapping': procedure<string | null>()(mappingSchema),
  'export.run': procedure<{ file: string; rows: number } | null, number>()(
    z.strictObject({ run: runIdSchema, part: runPartSchema }),
  ),
  /** A run file leaves nothing to ask or map. */
  'import.preview': procedure<ImportPreview | 'run file', PreviewProgress>()(z.strictObject(reading)),
  'import.run': procedure<ImportResult, number>()(
    z.strictObject({ ...reading, title: nameSchema.optional() }),
  ),
  /** The usual one first. */
  'rework.sites': procedure<Site[]>()(runIdSchema, { reads: ['site'] }),
  'rework.assays': procedure<AssayMatch[]>()(stretchSchema),
  'rework.basis': procedure<ReworkBasis>()(stretchSchema),
  /** Starts a live shift. */
  'rework.start': procedure<number>()(
    z.strictObject({ stretch: stretchSchema, trainee: nameSchema.nullable() }),
  ),
  'rework.compare': procedure<Comparison, number>()(
    z.strictObject({
      stretch: stretchSchema,
      controllers: z.array(z.string()).max(LIMITS.contestants),
      seeds: z.array(seedSchema).min(1).max(LIMITS.seedsPerComparison),
    }),
  ),
}
