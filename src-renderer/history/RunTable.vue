<script setup lang="ts">
/** Draws only the rows in view. The arrow keys move through it, and Enter replays. */
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, useTemplateRef } from 'vue'
import { markedTitle } from '#shared/attempt'
import { describeCredits } from '#shared/credit'
import { formatDate, formatDuration, formatNumber } from '#shared/format'
import type { RunSummary } from '#shared/run'
import type { RunQuery } from '#shared/run-query'

type Order = RunQuery['order']

const props = defineProps<{
  runs: readonly RunSummary[]
  selected: number
  order: Order
  descending?: boolean
}>()
const emit = defineEmits<{ select: [run: number]; open: [run: number]; sort: [order: Order] }>()

const COLUMNS: { order: Order; title: string; numeric?: boolean; text(run: RunSummary): string }[] = [
  { order: 'run', title: 'Run', numeric: true, text: ({ run }) => String(run) },
  {
    order: 'title',
    title: 'Title',
    text: (run) => (run.parent === null ? markedTitle(run) : `${run.title} ↳ from ${run.parent}`),
  },
  { order: 'operator', title: 'Run by', text: ({ credits }) => describeCredits(credits) },
  { order: 'createdAt', title: 'Date', text: ({ createdAt }) => formatDate(createdAt) },
  { order: 'status', title: 'Status', text: ({ status, abandoned }) => (abandoned ? 'backtracked' : status) },
  { order: 'hours', title: 'Length', numeric: true, text: ({ hours }) => formatDuration(3600 * hours) },
  {
    order: 'meanProfit',
    title: '$/h',
    numeric: true,
    text: ({ meanProfit, status }) => formatNumber(status === 'running' ? null : meanProfit),
  },
  { order: 'score', title: 'Score', numeric: true, text: ({ score }) => formatNumber(score) },
]

const scroller = useTemplateRef('scroller')
const rowHeight = Math.round(2.2 * parseFloat(getComputedStyle(document.documentElement).fontSize))
const list = useVirtualizer(
  computed(() => ({
    count: props.runs.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => rowHeight,
    overscan: 8,
    scrollMargin: rowHeight,
    scrollPaddingStart: rowHeight,
  })),
)

function move(event: KeyboardEvent): void {
  const steps: Record<string, number> = {
    ArrowDown: 1,
    ArrowUp: -1,
    PageDown: 15,
    PageUp: -15,
    End: Infinity,
    Home: -Infinity,
  }
  if (!Object.hasOwn(steps, event.key)) return
  event.preventDefault()
  const index = Math.min(
    Math.max(props.runs.findIndex(({ run }) => run === props.selected) + steps[event.key], 0),
    props.runs.length - 1,
  )
  list.value.scrollToIndex(index)
  emit('select', props.runs[index].run)
}
</script>

<template>
  <div
    ref="scroller"
    class="panel table"
    role="grid"
    aria-label="Runs"
    tabindex="0"
    :aria-rowcount="runs.length + 1"
    @keydown="move"
    @keydown.enter.self="emit('open', selected)"
  >
    <div class="line head" role="row" :style="{ height: `${rowHeight}px` }">
      <div
        v-for="column in COLUMNS"
        :key="column.title"
        role="columnheader"
        :class="{ number: column.numeric }"
        :aria-sort="order === column.order ? (descending ? 'descending' : 'ascending') : undefined"
      >
        <button class="quiet small" @click="emit('sort', column.order)">
          {{ column.title }}{{ order === column.order ? (descending ? ' ↓' : ' ↑') : '' }}
        </button>
      </div>
    </div>
    <div class="rows" role="rowgroup" :style="{ height: `${list.getTotalSize()}px` }">
      <div
        v-for="{ index } in list.getVirtualItems()"
        :key="runs[index].run"
        class="line"
        role="row"
        :aria-rowindex="index + 2"
        :aria-selected="runs[index].run === selected"
        :style="{ top: `${index * rowHeight}px`, height: `${rowHeight}px` }"
        @click="emit('select', runs[index].run)"
        @dblclick="emit('open', runs[index].run)"
      >
        <div
          v-for="column in COLUMNS"
          :key="column.title"
          role="gridcell"
          class="clip"
          :title="column.numeric ? undefined : column.text(runs[index])"
          :class="{ number: column.numeric }"
        >
          {{ column.text(runs[index]) }}
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.table {
  padding: 0;
  overflow: auto;
}
.line {
  display: grid;
  grid-template-columns: 4.2rem minmax(0, 1fr) minmax(0, 1fr) 9.8rem 7.4rem 5rem 5.8rem 4.6rem;
  align-items: center;
  width: 100%;
  border-bottom: 1px solid var(--grid);
}
.head {
  position: sticky;
  z-index: 1;
  top: 0;
  border-color: var(--line);
  background: var(--panel);
}
.head button {
  color: var(--muted);
}
.rows {
  position: relative;
}
.rows .line {
  position: absolute;
  cursor: default;
}
.rows .line:hover {
  background: var(--raised);
}
.rows .line[aria-selected='true'] {
  background: var(--selected);
}
[role='gridcell'] {
  padding: 0 0.5rem;
}
</style>
