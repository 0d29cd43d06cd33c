/** Answers lines of readings from a plant outside with a policy's set-points. */
import { readingsLineSchema, type AnswerLine } from '#shared/advice-lines'
import { caveatSentences } from '#shared/caveats'
import { messageOf, parseWith, UserError } from '#shared/errors'
import { parseJson } from '#shared/json'
import { LIMITS } from '#shared/limits'
import { OutsideAdviser } from '../engine/advice/outside-adviser'
import { caveatsOf } from '../engine/control/caveats'
import { bundledScenarioOn } from '../engine/plants/scenario-on'
import { resolveController } from './controllers'
import { resolvePlant, type WithStore } from './plants'

export interface AdviceDesk {
  warnings: string[]
  /** Never throws for a bad line. */
  answer(line: string): AnswerLine
}

export function openAdviceDesk(services: WithStore, controller: string, plantName: string): AdviceDesk {
  const plant = resolvePlant(services, plantName)
  const policy = resolveController(services, bundledScenarioOn(plant), controller)
  const adviser = new OutsideAdviser(plant, policy)
  return {
    warnings: caveatSentences({ label: policy.name, ...caveatsOf(policy, plant) }),
    answer(line) {
      try {
        if (line.length > LIMITS.adviceLineLength)
          throw new UserError(`The line is longer than ${LIMITS.adviceLineLength} characters.`)
        return adviser.answer(parseWith(readingsLineSchema, parseJson(line, 'The line')))
      } catch (error) {
        if (error instanceof UserError) return { error: messageOf(error) }
        throw error
      }
    },
  }
}
