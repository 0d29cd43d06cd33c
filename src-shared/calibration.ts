/** Fitting a plant to its own record: what a fitted site file keeps, and what the fit reports. */
import { z } from 'zod'
import { rangeSchema } from './tag'

/** Forecast errors on days that the fit never saw, as root-mean-square shares of the reading. */
const heldOutSchema = z.strictObject({
  tag: z.string(),
  label: z.string(),
  /** Of the fitted plant, which knows the readings until `fit.forecastHours` before, and the inputs since. */
  error: z.number().min(0),
  /** Of the better of two naive forecasts: the last known reading, and the record's mean. */
  naive: z.number().min(0),
  /** Of the plant as it was before the fit. */
  unfitted: z.number().min(0),
  /** Of the fitted plant, when it is not told how the set-points moved. */
  withoutMoves: z.number().min(0),
  count: z.int().min(0),
})
export type HeldOut = z.infer<typeof heldOutSchema>

const fittedParameterSchema = z.strictObject({
  /** A parameter of the model, or a term of `bends` as QUANTITY:TERM. */
  id: z.string(),
  label: z.string(),
  unit: z.string(),
  kind: z.enum(['parameter', 'bend']),
  before: z.number(),
  value: z.number(),
  /** Standard deviations, after the fit and before it: of a parameter's logarithm, or of a bend itself. */
  sigma: z.number().min(0),
  priorSigma: z.number().min(0),
})
export type FittedParameter = z.infer<typeof fittedParameterSchema>

/** What the record holds of one input. */
const coverageSchema = z.strictObject({
  tag: z.string(),
  label: z.string(),
  /** Of `mean` and `range`, and how many of it make one of the model's unit. */
  unit: z.string(),
  scale: z.number().positive(),
  mean: z.number(),
  /** All but the rarest values. Both ends are equal if it never moved. */
  range: z.tuple([z.number(), z.number()]).readonly(),
})
export type Coverage = z.infer<typeof coverageSchema>

const setpointCoverageSchema = coverageSchema.extend({
  recorded: z.boolean(),
  moves: z.int().min(0),
  /** Whether it moved enough for its effect to be known. Controllers leave it alone otherwise. */
  learned: z.boolean(),
  /** How far controllers may take it: near `range`, or `mean` at both ends if it is not learned. */
  trusted: z.tuple([z.number(), z.number()]).readonly(),
})
export type SetpointCoverage = z.infer<typeof setpointCoverageSchema>

/** A slow random drift: its standard deviation as a share of the value, and its time constant. */
const driftSchema = z.strictObject({ sigma: z.number().min(0), hours: z.number().positive() })

/** How a reading strays from the fitted plant. */
const readingSchema = z.strictObject({
  tag: z.string(),
  /** From sampling to the record, as found. */
  delayMinutes: z.number(),
  /** The standard deviation of one reading, as a share of it. */
  noise: z.number().min(0),
  /** What neither the inputs nor the hidden disturbances explain. */
  drift: driftSchema,
})

export const fitSchema = z.strictObject({
  data: z.strictObject({
    /** The run in the store where it was fitted, its title and the file that it came from. */
    run: z.int(),
    title: z.string(),
    file: z.string().nullable(),
    /** The plant's own clock at the first row, if the record has one. */
    start: z.string().nullable(),
    /** The id of the plant that was fitted. */
    plant: z.string(),
    rows: z.int().min(0),
    hours: z.number().min(0),
    /** Without gaps and stoppages. The held-out hours are among them. */
    usedHours: z.number().min(0),
    heldOutHours: z.number().min(0),
  }),
  forecastHours: z.number().positive(),
  heldOut: z.array(heldOutSchema).max(100),
  parameters: z.array(fittedParameterSchema).max(200),
  /** The rows of a lower triangle L, in the order of `parameters`. L Lᵀ is the covariance, on the scales of `sigma`. */
  covarianceRoot: z.array(z.array(z.number()).max(200)).max(200),
  setpoints: z.array(setpointCoverageSchema).max(100),
  /** The disturbances that were recorded. */
  feed: z.array(coverageSchema).max(100),
  readings: z.array(readingSchema).max(100),
  /** Mean $/h of the fitted plant through the record's own feed, hidden part included. */
  profit: z.strictObject({ recordedMoves: z.number(), meanSetpoints: z.number() }),
  /** How much measured profit differs between neighbouring shifts, as a share. Null if the record cannot tell. */
  shiftScatter: z.strictObject({ share: z.number().min(0), pairs: z.int().min(0) }).nullable(),
  /** What was left out or assumed, in sentences. */
  notes: z.array(z.string()).max(200),
})
export type Fit = z.infer<typeof fitSchema>

/**
 * Lets a model's rates depart from its equations. Each quantity is multiplied by exp(Σ coefficient × term). A term
 * is one input or a product of two, such as "air*air", each as ln(value / centre) within its range.
 */
export const bendsSchema = z.strictObject({
  /** By tag, in the model's own units. */
  inputs: z.record(z.string(), z.strictObject({ centre: z.number().positive(), range: rangeSchema })),
  /** By quantity, then by term. */
  terms: z.record(z.string(), z.record(z.string(), z.number().min(-20).max(20))),
})
export type Bends = z.infer<typeof bendsSchema>
