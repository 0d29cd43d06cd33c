import { computed, shallowRef, watch, type ShallowRef } from 'vue'
import type { LiveFrame, RunView } from '#shared/live'
import { useLive } from '../stores/live'
import { provideRun, type RunContext } from './run-context'

/** Feeds a console, or the instructor's station, from the live shift. Its owner is keyed by the run. */
export function provideLiveRun(
  view: RunView,
  first: LiveFrame,
  { forInstructor = false } = {},
): { run: RunContext; frame: ShallowRef<LiveFrame> } {
  const live = useLive()
  const frame = shallowRef(first)
  /** The frame at the last write, which is as far as stored trends and events reach. */
  const stored = shallowRef(first)
  watch(
    () => live.frame,
    (next) => {
      if (next?.run !== first.run) return
      frame.value = next
      if (next.stored !== stored.value.stored) stored.value = next
    },
  )
  const moment = computed(() => frame.value.moment)
  const moving = computed(() => !frame.value.settings.frozen)
  const showShadow = computed(() => forInstructor || frame.value.settings.showShadow)
  const showAdvice = computed(() => frame.value.settings.showAdvice)
  const revision = computed(() => stored.value.revision)
  const run = provideRun({
    view,
    isLive: true,
    forInstructor,
    isOver: false,
    moment: () => moment.value,
    moving: () => moving.value,
    shownUntil: () => stored.value.moment.seconds,
    revision: () => revision.value,
    showShadow: () => showShadow.value,
    showAdvice: () => showAdvice.value,
  })
  return { run, frame }
}
