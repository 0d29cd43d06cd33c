/** Kept outside the screen, so that learning carries on while the user operates a plant. */
import { reactive, ref } from 'vue'
import { useJob } from '../stores/job'

interface LearnForm {
  plant: string
  method: string
  seed: number
  name: string
  source: 'gather' | 'runs'
  days: number | ''
  around: string | undefined
  runs: number[]
  evaluations: number | ''
  choices: Record<string, string>
}

export const tab = ref<'train' | 'library' | 'studies'>('train')
export const form = reactive<LearnForm>({
  plant: 'flotation-bank',
  method: 'q-learning',
  seed: 1,
  name: '',
  source: 'gather',
  days: '',
  around: undefined,
  runs: [],
  evaluations: '',
  choices: {},
})
export const learning = useJob('learn.run')
export const studying = reactive({ id: '', job: useJob('studies.run') })
