/** Kept outside the screen, so that learning carries on while the user operates a plant. */
import { memoize } from 'es-toolkit'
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

interface StudyForm {
  choices: Record<string, string>
  repeats: number | ''
  evaluations: number | ''
}

export const studyForm = memoize((_study: string) =>
  reactive<StudyForm>({ choices: {}, repeats: '', evaluations: '' }),
)
/** The study that was last run, and its form as it was then. */
export const studying = reactive({ id: '', form: null as StudyForm | null, job: useJob('studies.run') })
