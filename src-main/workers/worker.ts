import { DamageError } from '#shared/damage'
import { UserError } from '#shared/errors'
import { explainFailure } from '../services/failures'
import { loadTask } from '../services/tasks'
import type { TaskMessage, TaskOutcome } from '../services/workers'

export default async function runTask({ name, input, port, cancelled }: TaskMessage): Promise<TaskOutcome> {
  try {
    const task = await loadTask(name)
    const isCancelled = (): boolean => Atomics.load(cancelled, 0) === 1
    return { result: await task(input, { progress: (update) => port.postMessage(update), isCancelled }) }
  } catch (error) {
    const explained = explainFailure(error)
    if (explained instanceof UserError)
      return { refusal: explained.message, isDamage: explained instanceof DamageError }
    throw error
  }
}
