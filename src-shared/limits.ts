/** Sizes past which input is refused. */
export const LIMITS = {
  runHours: 8784,
  speed: 3600,
  seed: 2 ** 31 - 1,
  contestants: 12,
  seedsPerComparison: 1000,
  faultsPerRun: 500,
  scriptSteps: 200_000,
  solutionSteps: 1000,
  /** Of a run, to be saved as a lesson. The lesson holds the feed of every scan. */
  lessonFromRunHours: 168,
  nameLength: 200,
  textLength: 10_000,
  /** Why an attempt was voided. */
  reasonLength: 1000,
  trainees: 500,
  courseSites: 20,
  /** Lessons in a course, and policies. */
  courseItems: 500,
  resultsAttempts: 5000,
  /** Scenario, policy, mapping and course files. */
  jsonFileBytes: 20 * 2 ** 20,
  /** Characters in a line of readings. */
  adviceLineLength: 1_000_000,
  trendPoints: 4000,
} as const

/** For xlsx files, in and out. The rows, the columns and the length of a cell's text are Excel's own limits. */
export const WORKBOOK_LIMITS = {
  rows: 2 ** 20,
  columns: 2 ** 14,
  cellCharacters: 32_767,
  cellBytes: 2 ** 20,
  /** In one sheet, with the empty ones between. */
  cells: 400_000_000,
  /** At up to 55 bytes each, these fit the 4 GB that a sheet's XML can be in a plain zip archive. */
  writtenCells: 75_000_000,
  fileBytes: 2 * 2 ** 30,
  unpackedBytes: 16 * 2 ** 30,
  /** Records pack to between a quarter and a thirtieth of their size, and a zip bomb to a thousandth. */
  packingRatio: 200,
  parts: 5000,
  /** The texts that cells share are the one large part that is held in memory. */
  sharedTextBytes: 400 * 2 ** 20,
} as const
