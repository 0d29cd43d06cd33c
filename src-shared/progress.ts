/** A trainee's standing in one lesson. */
export interface LessonProgress {
  scenario: string
  title: string
  /** Every scored shift, oldest first. A `retried` one began part of the way through another run. */
  attempts: { run: number; score: number; createdAt: string; retried: boolean }[]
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
