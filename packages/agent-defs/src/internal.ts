// For the server and the command. It is no part of what a release promises.
export { CatalogReader, type CatalogOptions } from "./catalog/catalog-reader.ts";
export { checkParameters, parameterSpelt } from "./check-parameters.ts";
export { isAgent } from "./define/define-agent.ts";
export { maxFileBytes } from "./disk/text-files.ts";
export { watchCatalog } from "./disk/watch-catalog.ts";
export { parseAgentFile } from "./parse/agent-file.ts";
export { readCategoryAndTags, readColor } from "./parse/attributes.ts";
export { keyFault } from "./parse/keys.ts";
export { readLaunchRules, type LaunchRules } from "./parse/launch-rules.ts";
export { looksLikeJsonSchema } from "./parse/output-schema.ts";
export { parameterValue, topLevelParameters } from "./parse/parameters.ts";
export type * from "./types.ts";
