/** Sizes past which input is refused. */
export const LIMITS = {
  runHours: 8784,
  speed: 3600,
  seed: 2 ** 31 - 1,
  contestants: 12,
  seedsPerComparison: 1000,
  faultsPerRun: 500,
  scriptSteps: 200_000,
  nameLength: 200,
  textLength: 10_000,
  /** Scenario, policy and mapping files. */
  jsonFileBytes: 20 * 2 ** 20,
  trendPoints: 4000,
} as const
