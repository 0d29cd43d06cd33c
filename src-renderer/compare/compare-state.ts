/** Kept outside the screen, so that a comparison carries on, and stays, while the user looks elsewhere. */
import { reactive, shallowRef } from 'vue'
import { useJob } from '../stores/job'

interface CompareForm {
  source: 'scenario' | 'runs'
  scenario: string
  /** A saved site to move the scenario to. */
  plant: string | undefined
  controllers: string[]
  runs: number[]
  seeds: string
  hours: number | ''
}

export const form = reactive<CompareForm>({
  source: 'scenario',
  scenario: 'variable-ore',
  plant: undefined,
  controllers: [],
  runs: [],
  seeds: '1-20',
  hours: '',
})
export const comparing = useJob('compare.run')
/** What the last comparison was of. Its result is shown only while the form and the store still say the same. */
export const compared = shallowRef<unknown>()
