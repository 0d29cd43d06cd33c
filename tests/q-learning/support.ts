import { UNATTENDED } from '#main/services/job'
import { completeChoices } from '#main/services/learning/method'
import { Q_LEARNING as method } from '#main/services/learning/methods/q-learning'
import { getPlant } from '../support/plants'

/** The method alone, without the check on unseen seeds that follows it in `learn`. */
export function qLearn(
  services,
  { plant = 'flotation-bank', choices = {}, ...request } = {},
  job = UNATTENDED,
) {
  const offer = method.offer(getPlant(plant))
  const complete = {
    plant,
    method: method.id,
    seed: 1,
    ...request,
    choices: completeChoices(offer.choices, choices, ''),
  }
  return method.learn(services, getPlant(plant), complete, job)
}
