import type { AddCommands } from '../command'
import { formatTable } from '../table'

export default ((program, act) => {
  program
    .command('plants')
    .description('list the bundled and saved plants')
    .option('--add <file>', 'first save this site file, in place of any with its id')
    .action(
      act(async ({ services }, { add }: { add?: string }) => {
        const { listPlants, readSiteFile, saveSite } = await import('../../services/plants')
        if (add !== undefined) saveSite(services, readSiteFile(add))
        const listed = listPlants(services).map(({ id, title, model }) => ({ id, title, model }))
        const rows = listed.map(({ id, title, model }) => [id, title, model])
        return { json: listed, text: formatTable({ head: ['Id', 'Title', 'Model'], rows }) }
      }),
    )
}) satisfies AddCommands
