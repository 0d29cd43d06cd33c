import { UserError } from './errors'

/** The user's own store is damaged. The app and the command line answer it with the ways out. */
export class DamageError extends UserError {
  override name = 'DamageError'
}
