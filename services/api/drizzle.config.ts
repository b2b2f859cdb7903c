import { defineConfig } from "drizzle-kit";

export default defineConfig({
  dialect: "postgresql",
  schema: ["src/database/columns.ts", "src/**/table.ts"],
  out: "migrations",
});
