import type { Component } from 'vue'

const drawings = import.meta.glob<Component>('./plants/*/PlantMimic.vue', { eager: true, import: 'default' })

/** Each folder in plants/ is one drawing, under the name of its model. */
export function mimicOf(name: string): Component | undefined {
  return drawings[`./plants/${name}/PlantMimic.vue`]
}
