/** The on–off trial: shifts in pairs, with a coin to say which of each pair the controller runs. */
export const TRIAL = {
  shiftHours: 8,
  /** At the start of each shift, which still shows the shift before. */
  settlingHours: 1,
  /** Of a two-sided test. */
  significance: 0.05,
  power: 0.8,
  /** So that every crew and every day of the week takes part. */
  fewestDays: 7,
  /** Nobody runs a longer one. */
  mostDays: 365,
}
