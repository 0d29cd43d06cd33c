import { parseWhole, type AddCommands } from '../command'

export default ((program, act) => {
  program
    .command('verify')
    .argument('<run>', 'its number in the history', parseWhole)
    .description('simulate a stored run again, and compare every value')
    .action(
      act(async ({ services, job }, run: number) => {
        const { verifyRun } = await import('../../services/history/revisit')
        const verdict = await verifyRun(services, run, job)
        return { json: verdict, text: verdict.reason }
      }),
    )
}) satisfies AddCommands
