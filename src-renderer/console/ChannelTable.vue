<script setup lang="ts">
/** Stands in for the mimic when an import is mapped to no plant. */
import { useRun } from './run-context'
import TagValue from './TagValue.vue'

const run = useRun()
</script>

<template>
  <section class="panel" aria-label="Values" tabindex="0">
    <table>
      <tbody>
        <tr v-for="{ id, label } in run.view.channels" :key="id">
          <th scope="row" class="prose">{{ label }}</th>
          <td class="number"><TagValue :id="id" /></td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
section {
  padding: 0.3rem;
  overflow: auto;
}
</style>
