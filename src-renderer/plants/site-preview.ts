/** Follows a draft: builds it after each change, and then runs it for a shift. */
import { refDebounced } from '@vueuse/core'
import { cloneDeep, isEqual } from 'es-toolkit'
import { computed, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import type { SitePreview, SiteProblem } from '#shared/ipc/plants'
import type { PlantDescription } from '#shared/plant'
import type { Site } from '#shared/site'
import { useQuery, type Query } from '../stores/query'

/** A pause in the typing. */
const PAUSE_MS = 250

interface Following {
  preview: Query<SitePreview>
  /** The latest plant that could be built. */
  built: Query<PlantDescription>
  /** What the form asks about, with the values that follow from the rest where they are known. */
  shown: ComputedRef<PlantDescription | undefined>
  problem: ComputedRef<SiteProblem | null>
  /** Whether the built plant has run its trial shift with no alarm. */
  isProven: ComputedRef<boolean>
}

const shapeOf = ({ tags }: PlantDescription): string[][] => tags.map(({ id, unit }) => [id, unit])

export function useSitePreview(draft: Ref<Site>): Following {
  const settled = refDebounced(
    computed(() => cloneDeep(draft.value)),
    PAUSE_MS,
  )
  const preview = useQuery('sites.preview', () => settled.value)
  const built = shallowRef<PlantDescription | null>(null)
  const tried = shallowRef<Site | null>(null)
  const trial = useQuery('sites.try', () => tried.value)
  const verdict = shallowRef<{ problem: SiteProblem | null } | null>(null)

  watch(preview, (now) => {
    built.value = now?.plant ?? built.value
    const next = now?.plant ? settled.value : null
    if (!isEqual(next, tried.value)) verdict.value = null
    tried.value = next
  })
  watch(trial, (now) => (verdict.value = tried.value && now))

  return {
    preview,
    built,
    shown: computed(() => {
      const outline = preview.value?.outline
      return built.value && outline && isEqual(shapeOf(built.value), shapeOf(outline)) ? built.value : outline
    }),
    problem: computed(() => preview.value?.problem ?? verdict.value?.problem ?? null),
    isProven: computed(() => verdict.value?.problem === null),
  }
}
