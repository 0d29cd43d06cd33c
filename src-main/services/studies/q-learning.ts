import type { Study } from './study'

export default {
  offer: {
    id: 'q-learning',
    label: 'The Q-learning paper',
    description:
      'Convergence, tracking at three periods, the baselines and the attenuation bound, on the two cells. It takes a few seconds.',
    choices: [
      {
        id: 'gamma',
        label: 'Attenuation γ',
        options: [
          { id: '5', label: '5, as published' },
          ...['1', '1.5', '2', '3', '10', '100'].map((id) => ({ id, label: id })),
        ],
      },
    ],
  },
  run: (services, { seed, choices }, job) =>
    services.workers.run('q-study', { seed, gamma: Number(choices.gamma) }, job),
} satisfies Study
