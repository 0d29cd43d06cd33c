import { type AddCommands } from '../command'
import { tidyIfStopped } from '../out-file'

export default ((program, act) => {
  program
    .command('backup')
    .description('copy the whole store to one file, and check the copy')
    .requiredOption('--out <file>', 'where to write the backup')
    .action(
      act(async ({ services, job }, { out }: { out: string }) => {
        const { backUp } = await import('../../services/history/backups')
        const { runs, text } = await backUp(services, out, job)
        return { json: { file: out, runs }, text }
      }),
    )
  program
    .command('restore <file>')
    .description(
      'check a backup or a copied data folder, and put it in place of the store, keeping the old one',
    )
    .action(
      act(async ({ services, job }, file: string) => {
        tidyIfStopped({ services, job })
        const { restore } = await import('../../services/history/backups')
        const { text, ...json } = await restore(services, file, { job })
        return { json, text }
      }),
    )
  program
    .command('set-aside')
    .description('keep the whole store under another name, and start an empty one')
    .action(
      act(async ({ services }) => {
        const { setAside } = await import('../../services/history/backups')
        const { text, ...json } = setAside(services)
        return { json, text }
      }),
    )
}) satisfies AddCommands
