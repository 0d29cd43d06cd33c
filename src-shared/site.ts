/** A site file, which turns a model into one plant. Its numbers are in the units that it shows. */
import { z } from 'zod'
import { bendsSchema, fitSchema } from './calibration'
import { limitSchema } from './condition'
import { idSchema, nameSchema, textSchema } from './names'
import { ALARM_PRIORITIES, guardSchema, itemSchema, labSchema, loopSchema, wanderSchema } from './plant'
import { sensorSchema, tagSchema } from './tag'

const siteTagSchema = tagSchema
  .pick({ nominal: true, range: true, normal: true, digits: true })
  .extend({
    name: nameSchema,
    label: nameSchema,
    unit: z.string().trim().min(1).max(20),
    sensor: sensorSchema,
  })
  .partial()
export type SiteTag = z.infer<typeof siteTagSchema>

const siteAlarmSchema = z
  .strictObject({
    limit: z.number(),
    deadband: z.number().min(0),
    delaySeconds: z.number().min(0).max(86_400),
    priority: z.enum(ALARM_PRIORITIES),
  })
  .partial()
export type SiteAlarm = z.infer<typeof siteAlarmSchema>

const byId = <Entry extends z.ZodType>(entry: Entry): z.ZodOptional<z.ZodRecord<z.ZodString, Entry>> =>
  z.record(z.string(), entry).optional()

export const siteSchema = z.strictObject({
  format: z.literal(1, {
    error: ({ input }) => (input === undefined ? 'is missing' : 'this version reads format 1'),
  }),
  id: idSchema,
  title: nameSchema,
  summary: textSchema.optional(),
  /** A bundled plant, or a model. */
  basedOn: z.string(),
  parameters: byId(z.number()),
  tags: byId(siteTagSchema),
  alarms: byId(siteAlarmSchema),
  loops: byId(loopSchema.pick({ gain: true, resetMinutes: true, cross: true }).partial()),
  items: byId(itemSchema.pick({ minutes: true, cost: true }).partial()),
  specification: z.array(limitSchema).max(20).optional(),
  offSpecificationCost: z.number().min(0).optional(),
  guard: z
    .strictObject({
      mostMove: guardSchema.shape.mostMove.unwrap(),
      loopTolerance: guardSchema.shape.loopTolerance,
      balanceTolerance: guardSchema.shape.balanceTolerance,
    })
    .partial()
    .optional(),
  lab: labSchema.omit({ tags: true }).partial().optional(),
  /** How the feed varies in the training scenario. */
  wander: z.array(wanderSchema).max(100).optional(),
  supervisorMinutes: z.number().positive().optional(),
  trainingScenario: z.string().optional(),
  usualController: z.string().optional(),
  /** These two are written by `calibrate`. */
  bends: bendsSchema.optional(),
  fit: fitSchema.optional(),
})
export type Site = z.infer<typeof siteSchema>
