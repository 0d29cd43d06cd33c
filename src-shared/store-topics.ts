export type DocumentKind =
  | 'site'
  | 'policy'
  | 'commission'
  | 'scenario'
  | 'mapping'
  | 'trainee'
  | 'assessment'
  /** The id of a trainee who was removed. */
  | 'removed'
  /** The digest of a lesson as a course gave it out. */
  | 'terms'

/** A part of the store whose changes are told to the windows. A running shift's progress is no such change. */
export type StoreTopic = 'runs' | 'attempts' | DocumentKind
