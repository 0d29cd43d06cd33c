<script setup lang="ts">
/** Rows of fields. Each column is a heading and a width in rem; those with none share the rest. */
defineProps<{ title: string; help: string; columns: readonly (readonly [string, number?])[] }>()
</script>

<template>
  <section class="panel stack" :aria-label="title">
    <h2>{{ title }}</h2>
    <p class="small muted">{{ help }}</p>
    <table>
      <thead>
        <tr>
          <th
            v-for="[heading, width] in columns"
            :key="heading"
            scope="col"
            :style="{ width: width && `${width}rem` }"
          >
            {{ heading }}
          </th>
        </tr>
      </thead>
      <tbody>
        <slot />
      </tbody>
    </table>
  </section>
</template>

<style scoped>
table {
  table-layout: fixed;
}
table :deep(:is(th, td)) {
  padding: 2px 3px;
  overflow-wrap: anywhere;
}
thead th {
  position: sticky;
  z-index: 2;
  top: -0.6rem;
  background: var(--panel);
  vertical-align: bottom;
}
</style>
