import { formatNumber } from '#shared/format'
import { parseNumber, type AddCommands } from '../command'
import { formatTable } from '../table'

const MOVES = ['Concentrate 1', 'Tail 1', 'Concentrate 2', 'Tail 2', 'χ 1', 'χ 2']

export default ((program, act) => {
  program
    .command('riccati')
    .description("solve the Q-learning paper's game on the linearised flotation cells")
    .option('--minutes <minutes>', 'the slow period; 30 as published', parseNumber)
    .option('--gamma <gamma>', 'the attenuation factor; 5 as published', parseNumber)
    .action(
      act(async (_context, options: { minutes?: number; gamma?: number }) => {
        const { solvePaperGame } = await import('../../services/studies/riccati')
        const answer = solvePaperGame(options.minutes, options.gamma)
        const { minutes, gamma, smallestGamma, states, K1, K2 } = answer
        const rows = states.map((state, j) => [
          state,
          ...[...K1, ...K2].map((row) => formatNumber(row[j], 7)),
        ])
        const lines = [
          `The gains K₁ and K₂ at ${minutes} min with γ = ${gamma}. Each move is minus its column times the state.`,
          formatTable({ head: ['State', ...MOVES], rows }),
          `The game has a solution for γ above ${formatNumber(smallestGamma, 5)}.`,
        ]
        return { json: answer, text: lines.join('\n\n') }
      }),
    )
}) satisfies AddCommands
