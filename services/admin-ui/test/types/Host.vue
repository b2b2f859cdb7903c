<script setup lang="ts">
import "@reins/admin-ui/vue";
</script>

<template>
  <reins-provider token="secret">
    <reins-agent-profiles project="shop" :agents="['coder']" class="wide" readonly />
    <reins-task-settings @reins-saved="({ detail }) => detail.revision.toFixed()" />

    <!-- @vue-expect-error A key is text. -->
    <reins-defaults :project="7" />
    <!-- @vue-expect-error There is no such property. -->
    <reins-defaults projekt="shop" />
    <!-- @vue-expect-error Only a save has a revision. -->
    <reins-defaults @reins-error="({ detail }) => detail.revision" />
  </reins-provider>
</template>
