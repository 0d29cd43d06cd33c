import { unattendedSpec } from '#main/services/controllers'
import { runAndStore } from '#main/services/history/batch-run'
import { resolveScenario } from '#main/services/scenarios'

/** Runs a bundled scenario to its end, stores it, and returns its number. */
export async function storeRun(
  services,
  { scenario = 'variable-ore', controller = 'fixed', seed = 1, hours = 2, ...changes } = {},
) {
  const spec = unattendedSpec(
    services,
    { ...resolveScenario(services, scenario, hours), ...changes },
    controller,
    seed,
  )
  return (await runAndStore(services, { spec })).run
}

export function rowsOf(store, run) {
  return [...store.runs.open(run).samples.batches()].flat().map((row) => [...row])
}

/** A finished import of one channel, sampled each second. */
export function storeSeries(store, values, title = 'Series') {
  const channels = [{ id: 'x', label: 'x', unit: '' }]
  const writer = store.runs.create({
    title,
    plant: null,
    channels,
    spec: null,
    engineVersion: null,
    source: { file: 'x.csv', start: null },
  })
  values.forEach((value, second) => {
    writer.row(second, [value])
    if (second % 700 === 0) writer.flush()
  })
  writer.close('finished')
  return writer.run
}
