<script setup lang="ts" generic="Id extends string">
/** Tabs over one pane. The slot named after the chosen tab fills it. */
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'

defineProps<{ label: string; tabs: readonly { id: Id; label: string; marked?: boolean }[] }>()
const chosen = defineModel<Id>({ required: true })
</script>

<template>
  <TabsRoot v-model="chosen" class="tabs">
    <TabsList class="list" :aria-label="label">
      <TabsTrigger v-for="tab in tabs" :key="tab.id" :value="tab.id" class="tab">
        {{ tab.label }}<span v-if="tab.marked" class="mark" role="img" aria-label="new" />
      </TabsTrigger>
    </TabsList>
    <TabsContent v-for="tab in tabs" :key="tab.id" :value="tab.id" class="content"
      ><slot :name="tab.id"
    /></TabsContent>
  </TabsRoot>
</template>

<style scoped>
.tabs {
  display: flex;
  flex-direction: column;
  min-height: 0;
}
.list {
  display: flex;
  border-bottom: 1px solid var(--line);
}
.tab {
  gap: 0.25rem;
  border: 0;
  border-radius: 0;
  background: none;
  color: var(--muted);
  outline-offset: -2px;
}
.tab[data-state='active'] {
  color: var(--ink);
  box-shadow: inset 0 -2px var(--accent);
}
.mark {
  width: 0.5rem;
  height: 0.5rem;
  border-radius: 50%;
  background: var(--accent);
}
.content {
  flex: 1;
  min-height: 0;
  padding: 0.6rem;
  overflow: auto;
  outline-offset: -2px;
}
</style>
