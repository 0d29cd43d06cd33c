export type DocumentKind =
  'site' | 'policy' | 'commission' | 'scenario' | 'mapping' | 'trainee' | 'assessment'

/** A part of the store whose changes are told to the windows. A running shift's progress is no such change. */
export type StoreTopic = 'runs' | DocumentKind
