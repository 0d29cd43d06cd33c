import type { accessCalls } from '#shared/ipc/access'
import type { Handlers } from '../handler'

export default {
  'access.clearance': (_input, { access, post }) => access.clearanceOf(post),
  'access.unlock': (pin, { access, post }) => access.unlock(post, pin),
  'access.lock': (_input, { access, post }) => access.lock(post),
  'access.setPin': ({ present, next }, { access, post }) => access.setPin(post, present, next),
} satisfies Handlers<typeof accessCalls>
