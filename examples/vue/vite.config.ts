import vue from "@vitejs/plugin-vue";
import { defineConfig } from "vite";

export default defineConfig({
  envPrefix: "REINS_URL",
  plugins: [vue({ template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith("reins-") } } })],
});
