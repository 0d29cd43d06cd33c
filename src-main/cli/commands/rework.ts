import { parseWith } from '#shared/errors'
import { formatValue } from '#shared/format'
import type { AssayMatch } from '#shared/rework'
import { parseSeeds } from '#shared/seeds'
import { parseList, parseNumber, parseWhole, type AddCommands } from '../command'
import { comparisonJson, formatComparison } from '../comparison-text'

interface Options {
  controllers?: string[]
  seeds: string
  fromHours?: number
  hours?: number
  plant?: string
}

function describeAssay(assay: AssayMatch): string {
  const [recorded, simulated, miss] = [assay.meanRecorded, assay.meanSimulated, assay.miss].map((value) =>
    formatValue(value, assay),
  )
  return `${assay.label}: ${recorded} recorded and ${simulated} simulated, with a typical miss of ${miss}.`
}

function listed(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [heading, ...lines.map((line) => `- ${line}`)] : []
}

export default ((program, act) => {
  program
    .command('rework')
    .description("run controllers on an import's recorded feed, against its recorded set-points as simulated")
    .argument('<run>', 'an import that is mapped to a plant', parseWhole)
    .option('--controllers <a,b>', 'controllers or policy files (default: every built-in one)', parseList)
    .option('--seeds <list>', "of the instruments' noise, such as 1-20", '1-5')
    .option('--from-hours <hours>', 'start this far into the record', parseNumber)
    .option('--hours <hours>', 'how much of it to re-work (default: the rest)', parseNumber)
    .option(
      '--plant <plant>',
      "a fitted plant or site file (default: one in the library, or else the import's own plant)",
    )
    .action(
      act(async ({ services, job }, run: number, { controllers, seeds, ...options }: Options) => {
        const { stretchSchema } = await import('#shared/rework')
        const { compareRework, matchAssays, prepareRework } = await import('../../services/exchange/rework')
        const stretch = parseWith(stretchSchema, { run, ...options }, 'The options')
        const rework = await prepareRework(services, stretch)
        const comparison = await compareRework(services, rework, controllers, parseSeeds(seeds), job)
        const assays = await matchAssays(services, stretch, rework, job)
        const { plant, fitted, recorded, estimated, assumptions } = rework
        const basis = [
          `Simulated on ${plant}. From the record: ${recorded.join(', ')}.`,
          ...listed('Assumed:', assumptions),
          ...listed('Mean assays:', assays.map(describeAssay)),
        ]
        return {
          json: {
            ...(comparisonJson(comparison) as object),
            plant,
            fitted,
            recorded,
            estimated,
            assumptions,
            assays,
          },
          text: `${formatComparison(comparison)}\n\n${basis.join('\n')}`,
        }
      }),
    )
}) satisfies AddCommands
