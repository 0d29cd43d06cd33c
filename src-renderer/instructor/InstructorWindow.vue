<template>
  <div class="screen"></div>
</template>
