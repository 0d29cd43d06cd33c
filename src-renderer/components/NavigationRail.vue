<script setup lang="ts">
import {
  BrainCircuit,
  CircleHelp,
  Factory,
  FilePenLine,
  Gauge,
  GitCompareArrows,
  History,
  LayoutGrid,
  SunMoon,
  Users,
} from '@lucide/vue'
import { useRoute } from 'vue-router'
import LockButtons from '../access/LockButtons.vue'
import { usePreferences } from '../stores/preferences'

const LINKS = [
  { to: '/', label: 'Start', icon: LayoutGrid },
  { to: '/console', label: 'Console', icon: Gauge },
  { to: '/history', label: 'History', icon: History },
  { to: '/compare', label: 'Compare', icon: GitCompareArrows },
  { to: '/learn', label: 'Learn', icon: BrainCircuit },
  { to: '/trainees', label: 'Trainees', icon: Users },
  { to: '/editor', label: 'Editor', icon: FilePenLine },
  { to: '/plants', label: 'Plants', icon: Factory },
  { to: '/help', label: 'Help', icon: CircleHelp },
]

const route = useRoute()
const preferences = usePreferences()
const isCurrent = (to: string): boolean => route.path === to || route.path.startsWith(`${to}/`)
</script>

<template>
  <nav class="no-print" aria-label="Screens">
    <RouterLink v-for="{ to, label, icon } in LINKS" :key="to" :to="to" :class="{ current: isCurrent(to) }">
      <component :is="icon" />{{ label }}
    </RouterLink>
    <span class="grow" />
    <LockButtons v-slot="{ icon, label, press }"
      ><button @click="press"><component :is="icon" />{{ label }}</button></LockButtons
    >
    <button @click="preferences.dark = !preferences.dark">
      <SunMoon />{{ preferences.dark ? 'Light' : 'Dark' }}
    </button>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex: none;
  flex-direction: column;
  width: 4.7rem;
  background: var(--rail);
}
a,
button {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 0.2rem;
  padding: min(0.7rem, 1.2vh) 0;
  border: 0;
  border-radius: 0;
  background: none;
  color: #b9c1c9;
  font-size: 0.82rem;
  font-weight: 450;
  text-decoration: none;
  outline-color: #fff;
  outline-offset: -3px;
}
svg.lucide {
  width: 1.5rem;
  height: 1.5rem;
  stroke-width: 1.6;
}
a:hover,
button:hover,
.current {
  color: #fff;
}
.current {
  background: rgb(255 255 255 / 12%);
  box-shadow: inset 3px 0 #9cc0e2;
}
</style>
