import { defineConfig } from "vite";

export default defineConfig({ envPrefix: "REINS_URL" });
