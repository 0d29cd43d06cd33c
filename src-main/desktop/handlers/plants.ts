import type { plantCalls } from '#shared/ipc/plants'
import { describePlant, listPlants, referredPlant } from '../../services/plants'
import type { Handlers } from '../handler'

export default {
  'plants.list': (_input, { services }) => listPlants(services).map(describePlant),
  'plants.describe': (reference, { services }) => describePlant(referredPlant(services, reference)),
} satisfies Handlers<typeof plantCalls>
