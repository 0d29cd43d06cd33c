<script setup lang="ts">
defineProps<{ lines: string[][] }>()
</script>

<template>
  <div class="lines small" tabindex="0" role="region" aria-label="The file's first lines">
    <table>
      <tbody>
        <tr v-for="(cells, line) in lines" :key="line">
          <th class="number muted" scope="row">{{ line + 1 }}</th>
          <td v-for="(cell, i) in cells" :key="i">{{ cell }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.lines {
  overflow: auto;
  border: 1px solid var(--grid);
  background: var(--raised);
}
th {
  width: 2.2rem;
}
th,
td {
  padding-block: 0.1rem;
  border-right: 1px solid var(--grid);
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
</style>
