/** A report as plain data. A screen or a command makes one, and the main process turns it into a page. */
import { z } from 'zod'

const textTableSchema = z.strictObject({
  head: z.array(z.string()),
  rows: z.array(z.array(z.string())),
  /** For each cell of each row, whether it should stand out. */
  marked: z.array(z.array(z.boolean())).optional(),
})
/** Text cells, so that the screen, the terminal and a report show the same. */
export type TextTable = z.infer<typeof textTableSchema>

const trendSchema = z.strictObject({
  label: z.string(),
  lines: z.array(
    z.strictObject({
      label: z.string(),
      hours: z.array(z.number()),
      values: z.array(z.number().or(z.nan())),
      colour: z.string().regex(/^#[\da-f]{6}$/),
      dash: z.array(z.number()),
    }),
  ),
})

const sectionSchema = z.strictObject({
  heading: z.string(),
  points: z.array(z.string()).optional(),
  table: textTableSchema.optional(),
  trends: z.array(trendSchema).optional(),
  /** Stands under the table or the trends. */
  caption: z.string().optional(),
})

export const reportSchema = z.strictObject({
  title: z.string(),
  subtitle: z.string(),
  sections: z.array(sectionSchema),
})
export type Report = z.infer<typeof reportSchema>
