import type { Reins } from "@reins/testkit";
import type { Terminal } from "./terminal.ts";

/** Someone who follows one page from top to bottom: their server, their terminal, and what they have seen. */
export interface Reader extends Terminal {
  reins: Reins;
  /** The real revision or id for each one that the page shows, such as `42` or `<id>`. */
  actual: Map<string, string>;
  /** The data that their last GraphQL operation got. */
  answer?: unknown;
  /** Runs `cleanUp` once the page has been read. */
  afterPage(cleanUp: () => Promise<unknown>): void;
}

/** What a page takes for granted. */
export interface Scene {
  /** A server for this page alone, if it changes what other pages show. By default it shares one with the shop. */
  ownServer?: "with the shop" | "empty";
  /** What has to happen before a block does what the page shows, by a text in that block. */
  before?: Record<string, (reader: Reader) => unknown>;
}
