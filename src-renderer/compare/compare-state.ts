/** Kept outside the screen, so that a comparison carries on, and stays, while the user looks elsewhere. */
import { reactive, shallowReactive } from 'vue'
import { USUAL_SURVEY_SEEDS } from '#shared/fault-survey'
import { useJob } from '../stores/job'

interface CompareForm {
  source: 'scenario' | 'runs' | 'faults'
  scenario: string
  /** A saved site to move the scenario to. */
  plant: string | undefined
  controllers: string[]
  runs: number[]
  seeds: string
  hours: number | ''
  faults: { plant: string; seeds: string; hours: number | ''; lasting: boolean }
}

export const form = reactive<CompareForm>({
  source: 'scenario',
  scenario: 'variable-ore',
  plant: undefined,
  controllers: [],
  runs: [],
  seeds: '1-20',
  hours: '',
  faults: { plant: 'flotation-bank', seeds: USUAL_SURVEY_SEEDS, hours: '', lasting: false },
})
export const comparing = useJob('compare.run')
export const surveying = useJob('faults.run')
/** What the last comparison and survey were of. A result is shown only while the form and the store still say the same. */
export const compared = shallowReactive<{ comparison?: unknown; survey?: unknown }>({})
