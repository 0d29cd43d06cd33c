<template><aside /></template>
