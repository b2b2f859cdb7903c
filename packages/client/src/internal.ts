// What the `reins` command needs beyond the client. It is no part of the public API.
export type { SavedScope } from "./cache-file/format.ts";
export { takeSnapshot } from "./cache-file/snapshot.ts";
export { toGraphqlUrl } from "./transport/endpoint.ts";
export { describeFailure } from "./transport/failures.ts";
export { retry } from "./transport/retry.ts";
