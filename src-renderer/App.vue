<script setup lang="ts">
import { useRoute } from 'vue-router'
import { reaches } from '#shared/roles'
import LockedScreen from './access/LockedScreen.vue'
import NavigationRail from './components/NavigationRail.vue'
import NoticeStack from './components/NoticeStack.vue'
import QuestionDialog from './components/QuestionDialog.vue'
import { useHorn } from './console/horn'
import { useShiftEnd } from './console/shift-end'
import DamageDialog from './history/DamageDialog.vue'
import { useAccess } from './stores/access'
import { usePreferences } from './stores/preferences'
import { useKnownTrainee } from './trainees/chosen-trainee'

const route = useRoute()
const access = useAccess()
const isMainWindow = (): boolean => route.matched.length > 0 && !route.meta.ownWindow
usePreferences()
useKnownTrainee(isMainWindow)
useShiftEnd(isMainWindow)
useHorn(() => !route.meta.ownWindow)
</script>

<template>
  <div class="app">
    <NavigationRail v-if="isMainWindow()" />
    <main v-if="access.clearance">
      <RouterView v-if="reaches(access.clearance.role, route.meta.needs ?? 'trainee')" :key="route.path" />
      <LockedScreen v-else :clearance="access.clearance" />
    </main>
    <NoticeStack />
    <QuestionDialog />
    <DamageDialog />
  </div>
</template>

<style scoped>
.app {
  display: flex;
  height: 100vh;
}
main {
  flex: 1;
  min-width: 0;
  position: relative;
}
@media print {
  .app {
    display: block;
    height: auto;
  }
}
</style>
