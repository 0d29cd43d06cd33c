<script setup lang="ts">
/** A table whose first column names the rows and whose others are figures. */
import type { TextTable } from '#shared/report'

defineProps<{ table: TextTable }>()
</script>

<template>
  <table>
    <thead>
      <tr>
        <th v-for="(title, i) in table.head" :key="title" scope="col" :class="{ number: i > 0 }">
          {{ title }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="([name, ...cells], row) in table.rows" :key="row">
        <th scope="row">
          <span class="row"><slot name="mark" :row="row" />{{ name }}</span>
        </th>
        <td
          v-for="(cell, i) in cells"
          :key="i"
          class="number"
          :class="{ marked: table.marked?.[row][i + 1] }"
        >
          {{ cell }}
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.marked {
  background: color-mix(in srgb, currentColor 12%, transparent);
  font-weight: 700;
}
</style>
