import { collectPair, parseWhole, type AddCommands } from '../command'

interface Options {
  out: string
  choose?: Record<string, string>
}

export default ((program, act) => {
  program
    .command('study <paper>')
    .description("repeat a paper's experiments, q-learning or smne, and write a report")
    .requiredOption('--out <file>', 'where to write the HTML report')
    .option('--seed <n>', 'the first seed', parseWhole)
    .option('--repeats <n>', 'runs of each method', parseWhole)
    .option('--evaluations <n>', 'the budget of each run', parseWhole)
    .option('--choose <name=option...>', "one of the study's own choices", collectPair)
    .action(
      act(async ({ services, job }, study: string, { out, choose, ...request }: Options) => {
        const { writeTextFile } = await import('../../services/files')
        const { runStudy } = await import('../../services/studies/studies')
        const { html, figures, findings } = await runStudy(
          services,
          { study, choices: choose, ...request },
          job,
        )
        await writeTextFile(out, html)
        return { json: figures, text: [...findings, `The report is in ${out}.`].join('\n') }
      }),
    )
}) satisfies AddCommands
