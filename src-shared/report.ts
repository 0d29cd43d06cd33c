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

const colourSchema = z.string().regex(/^#[\da-f]{6}$/)

const trendSchema = z.strictObject({
  label: z.string(),
  lines: z.array(
    z.strictObject({
      label: z.string(),
      hours: z.array(z.number()),
      values: z.array(z.number().or(z.nan())),
      colour: colourSchema,
      dash: z.array(z.number()),
    }),
  ),
})

const rangesSchema = z.strictObject({
  label: z.string(),
  rows: z.array(
    z.strictObject({
      label: z.string(),
      low: z.number(),
      likely: z.number(),
      high: z.number(),
      colour: colourSchema,
    }),
  ),
})
/** Bars along one scale, each with a mark at its likeliest value. */
export type Ranges = z.infer<typeof rangesSchema>

const sectionSchema = z.strictObject({
  heading: z.string(),
  /** The one sentence to read, if no other is. */
  lead: z.string().optional(),
  points: z.array(z.string()).optional(),
  ranges: rangesSchema.optional(),
  table: textTableSchema.optional(),
  trends: z.array(trendSchema).optional(),
  /** Stands under the table or the trends. */
  caption: z.string().optional(),
})
export type ReportSection = z.infer<typeof sectionSchema>

export const reportSchema = z.strictObject({
  title: z.string(),
  subtitle: z.string(),
  sections: z.array(sectionSchema),
})
export type Report = z.infer<typeof reportSchema>
