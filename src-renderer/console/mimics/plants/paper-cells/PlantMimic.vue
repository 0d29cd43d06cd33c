<script setup lang="ts">
import MimicCanvas from '../../MimicCanvas.vue'
import MimicValue from '../../MimicValue.vue'
import MimicValve from '../../MimicValve.vue'
import PaperCell from './PaperCell.vue'
</script>

<template>
  <MimicCanvas :width="960" :height="372" label="Two flotation cells">
    <text x="10" y="330" class="heading">Feed</text>
    <path d="M10 342H542" class="pipe" />
    <MimicValve id="feed.gate" :x="70" :y="342" />
    <path d="M372 30H822" class="pipe to" />
    <PaperCell :number="1" :x="0" />
    <PaperCell :number="2" :x="420" />
    <text x="834" y="20" class="heading">Concentrate</text>
    <MimicValue id="concentrate.grade" label="Grade" :x="834" :y="26" />
  </MimicCanvas>
</template>
