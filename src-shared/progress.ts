/** A trainee's standing in one lesson. */
export interface LessonProgress {
  scenario: string
  title: string
  /** Every scored shift, oldest first. */
  attempts: { run: number; score: number; createdAt: string }[]
  best: number | null
}

export interface TraineeProgress {
  name: string
  /** In the order of the start screen. */
  lessons: LessonProgress[]
}

/** The score at which a lesson counts as passed. */
export const PASS_MARK = 70

export function isPassed(score: number): boolean {
  return score >= PASS_MARK
}
