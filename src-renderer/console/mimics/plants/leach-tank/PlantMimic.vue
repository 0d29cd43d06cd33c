<script setup lang="ts">
import MimicCanvas from '../../MimicCanvas.vue'
import MimicValue from '../../MimicValue.vue'
import MimicValve from '../../MimicValve.vue'
</script>

<template>
  <MimicCanvas :width="800" :height="320" label="Leach tank">
    <path d="M290 70H510V290H290z" class="vessel" />
    <path d="M290 120H510V290H290z" class="liquid" />
    <path d="M290 70V290H510V70M400 50V260" class="wall" />
    <path d="M385 30h30v20h-30zM365 254h70v12h-70z" class="solid" />
    <MimicValue id="acid" label="Free acid" :x="335" :y="170" :width="130" />

    <text x="20" y="22" class="heading">Ore</text>
    <path d="M160 49H330V108" class="pipe to" />
    <MimicValue id="feed.grade" label="Grade" :x="20" :y="30" :width="140" />

    <text x="20" y="162" class="heading">Acid</text>
    <path d="M160 189H284" class="pipe to" />
    <MimicValue id="acid.flow" label="Flow" :x="20" :y="170" :width="140" />
    <MimicValve id="acid.valve" :x="220" :y="189" />

    <text x="640" y="102" class="heading">Leached pulp</text>
    <path d="M510 129H632" class="pipe to" />
    <MimicValue id="tail.grade" label="Tail grade" :x="640" :y="110" :width="140" />
    <MimicValue id="extraction" label="Extraction" :x="640" :y="156" :width="140" />
  </MimicCanvas>
</template>
