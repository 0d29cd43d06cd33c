import type { AddCommands } from '../command'
import { formatTable } from '../table'

export default ((program, act) => {
  program
    .command('scenarios')
    .description('list the scenarios and lessons')
    .action(
      act(async ({ services }) => {
        const { listScenarios } = await import('../../services/scenarios')
        const listed = listScenarios(services).map(({ scenario: { id, plant, title, hours, lesson } }) => ({
          id,
          plant,
          title,
          hours,
          lesson: !!lesson,
        }))
        const rows = listed.map(({ id, plant, title, hours, lesson }) => [
          id,
          plant,
          title,
          String(hours),
          lesson ? 'lesson' : '',
        ])
        return { json: listed, text: formatTable({ head: ['Id', 'Plant', 'Title', 'Hours', 'Kind'], rows }) }
      }),
    )
}) satisfies AddCommands
