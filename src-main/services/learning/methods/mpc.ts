import { CONTROLLERS } from '#shared/controllers'
import { mpcPolicy } from '../../../engine/control/mpc/policy'
import { lackForMpc } from '../../../engine/control/mpc/steady-model'
import type { LearningMethod } from '../method'

export const MPC: LearningMethod = {
  id: 'mpc',
  lack: lackForMpc,
  offer: () => ({
    id: 'mpc',
    label: CONTROLLERS.mpc.label,
    description: "Builds a filter and an optimiser on the plant's own equations. It needs no data.",
    choices: [],
  }),
  learn: (_services, plant) =>
    Promise.resolve({
      policy: mpcPolicy(plant),
      notes: ['It is checked on the same equations that it uses. On a real plant it will gain less.'],
      curves: [],
    }),
}
