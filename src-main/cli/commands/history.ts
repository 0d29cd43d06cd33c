import { markedTitle } from '#shared/attempt'
import { describeCredits } from '#shared/credit'
import { formatNumber, GAP } from '#shared/format'
import type { AddCommands } from '../command'
import { formatTable } from '../table'

export default ((program, act) => {
  program
    .command('history')
    .description('list the stored runs, newest first')
    .option('--search <words>', 'only runs that mention all these words')
    .action(
      act(({ services }, { search }: { search?: string }) => {
        const runs = services.store.runs.list({ search })
        const head = ['Run', 'Title', 'Run by', 'Trainee', 'Status', 'Hours', 'Profit, $/h', 'Score']
        const rows = runs.map((run) => [
          String(run.run),
          markedTitle(run),
          describeCredits(run.credits),
          run.trainee ?? GAP,
          run.status,
          formatNumber(run.hours, 1),
          formatNumber(run.meanProfit),
          formatNumber(run.score),
        ])
        return {
          json: runs,
          text:
            runs.length > 0 ? formatTable({ head, rows }) : 'No runs found. Try: setpoint run variable-ore',
        }
      }),
    )
}) satisfies AddCommands
