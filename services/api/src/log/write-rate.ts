import { TokenBucket } from "limiter";
import { LRUCache } from "lru-cache";
import type { Viewer } from "../core/access.ts";
import { ReinsError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";

const buckets = new LRUCache<string, TokenBucket>({
  max: 100_000,
  memoMethod() {
    const bucket = new TokenBucket({
      bucketSize: LIMITS.writeBurst,
      tokensPerInterval: LIMITS.writesPerSecond,
      interval: "second",
    });
    bucket.content = LIMITS.writeBurst;
    return bucket;
  },
});

/** All writes wait for one lock, so no customer's token may keep it to itself. Each replica counts its own. */
export function checkWriteRate({ id, projects }: Viewer): void {
  if (id === null || projects === null || buckets.memo(id).tryRemoveTokens(1)) return;
  const message = `This token is over the limit of ${LIMITS.writesPerSecond} writes a second, in bursts of ${LIMITS.writeBurst}. Try again in a moment.`;
  throw Object.assign(new ReinsError("LIMIT_EXCEEDED", message), { retryAfter: 1 });
}
