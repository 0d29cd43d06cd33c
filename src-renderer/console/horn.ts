import { useIntervalFn } from '@vueuse/core'
import { computed, watch } from 'vue'
import { ALARM_PRIORITIES, type AlarmPriority } from '#shared/plant'
import { useLive } from '../stores/live'

/** Hz of each beep: the more urgent, the more beeps and the higher. */
const TUNES: Record<AlarmPriority, number[]> = { high: [988, 784, 988], medium: [659, 659], low: [494] }
const BEEP_SECONDS = 0.16
const REPEAT_MS = 2500

/** Sounds on any screen while a running shift has an alarm that is neither acknowledged nor silenced. */
export function useHorn(enabled: () => boolean): void {
  const live = useLive()
  let audio: AudioContext | undefined

  const priority = computed(() => {
    const status = live.frame?.moment.status
    if (!enabled() || !status?.sounding || live.frame?.settings.frozen) return undefined
    const waiting = live.view?.plant?.alarms.filter(({ id }) =>
      status.alarms.some((alarm) => alarm.id === id && !alarm.acknowledged),
    )
    return ALARM_PRIORITIES.find((level) => waiting?.some((alarm) => alarm.priority === level))
  })

  function sound(): void {
    if (!priority.value) return
    const context = (audio ??= new AudioContext())
    TUNES[priority.value].forEach((frequency, i) => {
      const start = context.currentTime + 1.3 * BEEP_SECONDS * i
      const volume = new GainNode(context, { gain: 0.15 })
      volume.gain.setTargetAtTime(0, start + BEEP_SECONDS / 2, BEEP_SECONDS / 6)
      const tone = new OscillatorNode(context, { frequency, type: 'triangle' })
      tone.connect(volume).connect(context.destination)
      tone.start(start)
      tone.stop(start + BEEP_SECONDS)
    })
  }

  const { pause, resume } = useIntervalFn(sound, REPEAT_MS, { immediate: false, immediateCallback: true })
  watch(priority, (level) => (level ? resume() : pause()))
}
