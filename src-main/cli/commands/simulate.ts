import { mapValues } from 'es-toolkit'
import { parseWith, UserError } from '#shared/errors'
import { formatNumber } from '#shared/format'
import { collectPair, parseNumber, type AddCommands } from '../command'
import { formatTable } from '../table'

interface Options {
  set?: Record<string, string>
  hours: number
}

function numberFor(text: string, tag: string): number {
  if (text === '' || !Number.isFinite(Number(text))) throw new UserError(`${tag}: "${text}" is not a number.`)
  return Number(text)
}

export default ((program, act) => {
  program
    .command('simulate <plant>')
    .description('a step test from the nominal state, with no supervisor and no noise')
    .option('--set <tag=value...>', "step a tag, or set a state's start", collectPair)
    .option('--hours <hours>', 'how long to run', parseNumber, 6)
    .action(
      act(async ({ services }, name: string, { set = {}, hours }: Options) => {
        const { hoursSchema } = await import('#shared/scenario')
        const { labelOf } = await import('#shared/tag')
        const { resolvePlant, stepTest } = await import('../../services/plants')
        const plant = resolvePlant(services, name)
        const values = stepTest(plant, mapValues(set, numberFor), parseWith(hoursSchema, hours, '--hours'))
        const rows = plant.tags.map((tag) => [
          tag.id,
          labelOf(tag),
          formatNumber(values[tag.id], tag.digits + 2),
          tag.unit,
        ])
        return { json: values, text: formatTable({ head: ['Tag', 'Name', 'Value', 'Unit'], rows }) }
      }),
    )
}) satisfies AddCommands
