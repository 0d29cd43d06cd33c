import { LOSES_TO_FIXED } from '#shared/caveats'
import { formatNumber } from '#shared/format'
import { collectPair, parseList, parseNumber, parseWhole, type AddCommands } from '../command'
import { comparisonJson, formatComparison } from '../comparison-text'

interface Options {
  out: string
  choose?: Record<string, string>
}

export default ((program, act) => {
  program
    .command('learn <plant>')
    .description('train a policy, and check it on unseen seeds')
    .requiredOption('--out <file>', 'where to write the policy')
    .option(
      '--method <method>',
      'q-learning, q-adaptive, smne, symbiotic, sane, hill-climbing, cma-es, intelligent, mpc or fixed',
      'q-learning',
    )
    .option('--seed <n>', 'picks the training data', parseWhole, 1)
    .option('--name <name>', "the policy's name")
    .option('--scenario <scenario>', "to train and check on, by id or file (default: the plant's usual day)")
    .option('--days <days>', 'of data to gather', parseNumber)
    .option('--around <controller>', 'the controller to probe around while gathering')
    .option('--runs <a,b>', 'stored or imported runs to learn from', (text) =>
      parseList(text).map(parseWhole),
    )
    .option('--evaluations <n>', 'the budget of episodes', parseWhole)
    .option('--choose <name=option...>', "one of the method's own choices", collectPair)
    .action(
      act(async ({ services, job }, plant: string, { out, choose, ...request }: Options) => {
        const { learn } = await import('../../services/learning/learn')
        const { writeJsonFile } = await import('../../services/files')
        const { policy, seconds, score, scoreLabel, beatsFixed, notes, check } = await learn(
          services,
          { plant, choices: choose, ...request },
          job,
        )
        await writeJsonFile(out, policy)
        const summary = [
          ...(policy.beatsFixed === false ? [LOSES_TO_FIXED] : []),
          `Learned in ${formatNumber(seconds, 1)} s and written to ${out}.`,
          ...notes,
          `${scoreLabel}: ${formatNumber(score, 4)}`,
        ]
        return {
          json: { seconds, score, scoreLabel, beatsFixed, notes, check: comparisonJson(check) },
          text: `${summary.join('\n')}\n\n${formatComparison(check)}`,
        }
      }),
    )
}) satisfies AddCommands
