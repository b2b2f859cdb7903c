export * from "./tables/blueprints.ts";
export * from "./tables/layers.ts";
export * from "./tables/log.ts";
export * from "./tables/runs.ts";
export * from "./tables/scopes.ts";
export * from "./tables/secrets.ts";
export * from "./tables/tokens.ts";
export { reins } from "./tables/columns.ts";
