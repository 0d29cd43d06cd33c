import type { Component } from 'vue'
import PlainMimic from './PlainMimic.vue'

const drawings = import.meta.glob<Component | undefined>('./plants/*/PlantMimic.vue', {
  eager: true,
  import: 'default',
})

/** Each folder in plants/ is one drawing, under the name of its model. */
export function mimicOf(name: string): Component {
  return drawings[`./plants/${name}/PlantMimic.vue`] ?? (PlainMimic as Component)
}
