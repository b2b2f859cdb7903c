export { launchChromium } from "./chromium.ts";
export { failToStart } from "./fail-to-start.ts";
export type { GraphQLResult, RequestOptions } from "./graphql-client.ts";
export { hasShared, sharedPath } from "./paths.ts";
export { startPostgres } from "./postgres/server.ts";
export { Program } from "./program.ts";
export { startReins, type Reins } from "./reins.ts";
export type { ReinsOptions } from "./site.ts";
export type { Subscription } from "./subscription.ts";
