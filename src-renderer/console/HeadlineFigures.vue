<script setup lang="ts">
import { computed } from 'vue'
import { controllerLook } from '#shared/controllers'
import { formatMoney, formatNumber } from '#shared/format'
import { channelId, EARNED } from '#shared/run'
import { usePlant, useRun } from './run-context'

const run = useRun()
const tags = ['profit', ...usePlant().display.headline].filter((id) => run.has(id)).map((id) => run.tag(id))
const { shadow } = run.view
const lead = computed(() => run.value(EARNED) - run.value(channelId.shadow(EARNED)))
</script>

<template>
  <dl class="row">
    <div v-for="tag in tags" :key="tag.id" :class="{ wide: tag.id === 'profit' }">
      <dt class="small muted">{{ tag.label }}</dt>
      <dd :class="{ muted: run.quality(tag.id) !== 'good' }">
        <b class="number">{{ formatNumber(run.value(tag.id), tag.digits) }}</b>
        <span class="muted">{{ tag.unit }}</span>
      </dd>
    </div>
    <div
      v-if="shadow && run.showShadow()"
      class="wide lead"
      title="What you have earned this shift, less what the shadow plant has earned on the same feed, faults and noise"
    >
      <dt class="small muted clip">Against shadow: {{ controllerLook(shadow).label }}</dt>
      <dd>
        <b class="number">{{
          formatMoney(lead, { signed: true, digits: Math.abs(lead) < 10 ? run.tag('profit').digits : 0 })
        }}</b>
        <span class="muted">{{
          Math.abs(lead) < 0.5 / 10 ** run.tag('profit').digits ? 'level' : lead > 0 ? 'ahead' : 'behind'
        }}</span>
      </dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  gap: 0;
  min-width: 0;
  margin-left: 0.6rem;
}
dl > div {
  flex: none;
  min-width: 7rem;
  max-width: 18.5rem;
  padding: 0 0.9rem;
  border-left: 1px solid var(--line);
  line-height: 1.2;
  white-space: nowrap;
}
dl > .wide {
  min-width: 9.6rem;
}
/* In a narrow window the shadow's name gives way, and nothing else. */
dl > .lead {
  flex: 0 1 auto;
  overflow: hidden;
}
@media (width < 1250px) {
  dl > div {
    min-width: 0;
    padding: 0 0.5rem;
  }
}
b {
  margin-right: 0.25rem;
  font-size: 1.5rem;
  font-weight: 620;
}
</style>
