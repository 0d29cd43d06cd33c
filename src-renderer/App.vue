<script setup lang="ts">
import { useRoute } from 'vue-router'
import NavigationRail from './components/NavigationRail.vue'
import NoticeStack from './components/NoticeStack.vue'
import QuestionDialog from './components/QuestionDialog.vue'
import { useHorn } from './console/horn'
import { useShiftEnd } from './console/shift-end'
import DamageDialog from './history/DamageDialog.vue'
import { usePreferences } from './stores/preferences'
import { useKnownTrainee } from './trainees/chosen-trainee'

const route = useRoute()
const isMainWindow = (): boolean => route.matched.length > 0 && !route.meta.ownWindow
usePreferences()
useKnownTrainee(isMainWindow)
useShiftEnd(isMainWindow)
useHorn(() => !route.meta.ownWindow)
</script>

<template>
  <div class="app">
    <NavigationRail v-if="isMainWindow()" />
    <main><RouterView :key="route.path" /></main>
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
