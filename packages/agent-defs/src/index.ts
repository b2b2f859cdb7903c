export { CatalogReader, type CatalogOptions } from "./catalog/catalog-reader.ts";
export { watchCatalog } from "./disk/watch-catalog.ts";
export type * from "./types.ts";
export { defineAgent, isAgent } from "./define/define-agent.ts";
export type {
  Agent,
  AgentOptions,
  DeploymentOf,
  NoFields,
  Registration,
  SettingsOf,
} from "./define/types.ts";
export { ui } from "./define/ui.ts";
export { readCategoryAndTags, readColor } from "./parse/attributes.ts";
