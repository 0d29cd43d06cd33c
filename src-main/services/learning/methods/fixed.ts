import { CONTROLLERS } from '#shared/controllers'
import { clamp } from '../../../engine/numerics/clamp'
import type { LearningMethod } from '../method'
import { tune, usualEvaluations } from '../tuning/tune'

/** Of a set-point's range. */
const SPREAD = 0.05

export default [
  {
    id: 'fixed',
    offer: (plant) => ({
      id: 'fixed',
      label: CONTROLLERS.fixed.label,
      description: 'Searches the simulator for the best constant set-points.',
      usualEvaluations: usualEvaluations(plant),
      choices: [],
    }),
    learn(services, plant, request, job) {
      const setpoints = plant.tags.filter(({ role }) => role === 'setpoint')
      return tune<number[]>(
        services,
        plant,
        {
          method: 'search',
          draft: setpoints.map(({ nominal, range }) => ({
            guess: nominal,
            spread: SPREAD * (range[1] - range[0]),
          })),
          build: (values) => ({
            tags: { reads: [], writes: setpoints.map(({ id }) => id) },
            law: { kind: 'fixed', values: values.map((value, i) => clamp(value, ...setpoints[i].range)) },
          }),
        },
        request,
        job,
      )
    },
  },
] satisfies LearningMethod[]
