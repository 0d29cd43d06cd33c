import { type AddCommands } from '../command'

export default ((program, act) => {
  program
    .command('backup')
    .description('copy the whole store to one file')
    .requiredOption('--out <file>', 'where to write the backup')
    .action(
      act(async ({ services }, { out }: { out: string }) => {
        const { backUp } = await import('../../services/history/backups')
        await backUp(services, out)
        return { json: { file: out }, text: `Backed up to ${out}.` }
      }),
    )
  program
    .command('restore <file>')
    .description('check a backup and put it in place of the store, keeping the old one')
    .action(
      act(async ({ services }, file: string) => {
        const { restore } = await import('../../services/history/backups')
        const kept = await restore(services, file)
        return {
          json: { kept },
          text: `Restored ${file}.${kept ? ` The store that it replaced is kept as ${kept}.` : ''}`,
        }
      }),
    )
}) satisfies AddCommands
