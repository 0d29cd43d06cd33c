import { parseWith } from '#shared/errors'
import { formatClock, formatMoney, formatNumber } from '#shared/format'
import { parseNumber, parseWhole, type AddCommands } from '../command'

interface Options {
  controller: string
  seed: number
  hours?: number
  shadow?: string
  plant?: string
}

export default ((program, act) => {
  program
    .command('run <scenario>')
    .description('run a scenario, given by id or file, and store it')
    .option('--controller <name>', 'a controller or a policy file', 'manual')
    .option('--plant <plant>', 'run it on another plant of its model, given by id or site file')
    .option('--seed <n>', 'picks the disturbances and the noise', parseWhole, 1)
    .option('--hours <hours>', "override the scenario's length", parseNumber)
    .option('--shadow <name>', 'also log a shadow plant under this controller')
    .action(
      act(async ({ services, job }, name: string, options: Options) => {
        const { seedSchema } = await import('#shared/scenario')
        const { resolveScenario } = await import('../../services/scenarios')
        const { referencePolicy, resolveController, unattendedSpec } =
          await import('../../services/controllers')
        const { runAndStore } = await import('../../services/history/batch-run')
        const scenario = resolveScenario(services, name, options.hours, options.plant)
        const spec = unattendedSpec(
          services,
          scenario,
          options.controller,
          parseWith(seedSchema, options.seed, '--seed'),
        )
        if (options.shadow) spec.shadow = resolveController(services, scenario, options.shadow)
        else if (scenario.lesson) spec.shadow = referencePolicy(services, scenario)
        const { run, meanProfit, score, hours, status } = await runAndStore(services, { spec }, job)
        if (status === 'interrupted') process.exitCode = 130
        const profit = `${formatMoney(meanProfit ?? NaN, { digits: 2 })}/h over ${formatNumber(hours, 1)} h`
        const text = `Run ${run} ${status}: ${profit}${score === null ? '' : `, score ${formatNumber(score)}`}.`
        const faults = (services.store.runs.open(run).momentAt(Infinity).status?.faults ?? []).flatMap(
          ({ plan, startedAt }) =>
            startedAt === null ? [] : { fault: plan.fault, atMinutes: startedAt / 60 },
        )
        const came = faults.map(({ fault, atMinutes }) => `\n${formatClock(60 * atMinutes)}  ${fault}`)
        return { json: { run, meanProfit, score, hours, status, faults }, text: text + came.join('') }
      }),
    )
}) satisfies AddCommands
