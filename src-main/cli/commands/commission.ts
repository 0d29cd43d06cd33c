import { controllerLook } from '#shared/controllers'
import { formatDuration } from '#shared/format'
import { parseNumber, parseWhole, type AddCommands } from '../command'
import { comparisonJson, formatComparison } from '../comparison-text'

interface Options {
  seed?: number
  effort?: number
  forget?: boolean
}

export default ((program, act) => {
  program
    .command('commission <plant>')
    .description('tune or train every built-in controller for a plant, and save them under their usual names')
    .option('--seed <n>', 'picks the training data (default: 1)', parseWhole)
    .option('--effort <times>', "multiplies each method's budget (default: 1)", parseNumber)
    .option('--forget', 'delete what was commissioned for it, and train nothing')
    .action(
      act(async ({ services, job }, plant: string, { forget, ...request }: Options) => {
        if (forget) {
          const { resolvePlant } = await import('../../services/plants')
          const { forgetCommissions } = await import('../../services/commissions')
          const { id } = resolvePlant(services, plant)
          forgetCommissions(services, id)
          return { json: { seconds: 0 }, text: `${id} has only the controllers that come with it.` }
        }
        const { commission } = await import('../../services/learning/commission')
        const result = await commission(services, { plant, ...request }, job)
        const made = result.controllers
          .filter(({ outcome }) => outcome !== 'not trained')
          .map(({ name, note }) => `${controllerLook(name).label}: ${note}`)
        return {
          json: { ...result, check: comparisonJson(result.check) },
          text: [
            [...result.notes, `Commissioned in ${formatDuration(result.seconds)}.`].join('\n'),
            made.join('\n'),
            formatComparison(result.check),
          ].join('\n\n'),
        }
      }),
    )
}) satisfies AddCommands
