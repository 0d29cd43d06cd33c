import { parseWith } from '#shared/errors'
import { formatMoney, formatNumber } from '#shared/format'
import { parseNumber, parseWhole, type AddCommands } from '../command'

interface Options {
  controller: string
  seed: number
  hours?: number
  shadow?: string
}

export default ((program, act) => {
  program
    .command('run <scenario>')
    .description('run a scenario, given by id or file, and store it')
    .option('--controller <name>', 'a controller or a policy file', 'manual')
    .option('--seed <n>', 'picks the disturbances and the noise', parseWhole, 1)
    .option('--hours <hours>', "override the scenario's length", parseNumber)
    .option('--shadow <name>', 'also log a shadow plant under this controller')
    .action(
      act(async ({ services, job }, name: string, options: Options) => {
        const { seedSchema } = await import('#shared/scenario')
        const { resolveScenario } = await import('../../services/scenarios')
        const { resolveController, unattendedSpec } = await import('../../services/controllers')
        const { runAndStore } = await import('../../services/history/batch-run')
        const scenario = resolveScenario(services, name, options.hours)
        const spec = unattendedSpec(
          services,
          scenario,
          options.controller,
          parseWith(seedSchema, options.seed, '--seed'),
        )
        const shadow = options.shadow ?? (scenario.lesson && 'reference')
        if (shadow) spec.shadow = resolveController(services, scenario, shadow)
        const { run, meanProfit, score, hours, status } = await runAndStore(services, { spec }, job)
        if (status === 'interrupted') process.exitCode = 130
        const profit = `${formatMoney(meanProfit ?? NaN, { digits: 2 })}/h over ${formatNumber(hours, 1)} h`
        const text = `Run ${run} ${status}: ${profit}${score === null ? '' : `, score ${formatNumber(score)}`}.`
        return { json: { run, meanProfit, score, hours, status }, text }
      }),
    )
}) satisfies AddCommands
