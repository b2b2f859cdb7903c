<script setup lang="ts">
import "@reins/admin-ui/vue";
import { ref, useTemplateRef } from "vue";

defineProps<{ reinsUrl: string }>();

const token = ref("");
const agent = ref<string | null>();
const revision = ref<number>();
const picker = useTemplateRef<HTMLElementTagNameMap["reins-agent-picker"]>("picker");
</script>

<template>
  <main>
    <h1>Reins in Vue</h1>
    <label>Token <input v-model="token" type="password" /></label>
    <p role="status">{{ revision && `Saved at revision ${revision}.` }}</p>
    <reins-provider
      v-if="token"
      :endpoint="`${reinsUrl}/graphql`"
      :token="token"
      @reins-saved="revision = $event.detail.revision"
    >
      <reins-agent-picker
        ref="picker"
        aria-label="Show one agent"
        project="shop"
        @change="agent = picker?.blueprint"
      />
      <reins-agent-profiles project="shop" :agents="agent ? [agent] : undefined" />
    </reins-provider>
  </main>
</template>
