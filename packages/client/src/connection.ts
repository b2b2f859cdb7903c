import type { CacheFile } from "./cache-file/cache-file.ts";
import type { OwnWrites } from "./configs/own-writes.ts";
import type { ReportError } from "./errors.ts";
import type { Endpoint } from "./transport/endpoint.ts";

/** What the parts of one client share. */
export interface Connection {
  endpoint: Endpoint;
  report: ReportError;
  writes: OwnWrites;
  cacheFile: CacheFile | undefined;
  /** Aborts when `close()` is called. */
  closing: AbortSignal;
  /** Aborts after that, once the runs have had their chance to finish. */
  closed: AbortSignal;
}
