import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Clearance } from '#shared/roles'
import { call, listen } from '../bridge'

/** This window's role. It only chooses what to draw: the main process is what refuses. */
export const useAccess = defineStore('access', () => {
  const clearance = shallowRef<Clearance | null>(null)
  const receive = (next: Clearance): Clearance => (clearance.value = next)
  listen('clearance', receive)
  void call('access.clearance').then(receive)
  return { clearance, isInstructor: computed(() => clearance.value?.role === 'instructor') }
})
