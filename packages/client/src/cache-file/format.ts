// The cache file: one JSON document in UTF-8, which the clients of all languages read and write.
//
// - A reader ignores keys that it doesn't know. A writer keeps the entries that it didn't change as they are.
// - A file that is missing or empty has no entries. One that isn't this format (`BAD_CACHE_FILE`), or is for
//   another `url`, is reported at once, and is then neither read nor written.
// - To write, make the folder `<file>.lock`, read the file, lay your own changes over it, write a temporary file
//   beside it, sync that, rename it over the file, and remove the lock. A lock that is older than
//   `LOCK_EXPIRY_MS` was left by a process that died, and is removed.
// - Of two entries for one scope or one definition, the one with the later `savedAt` is kept.
// - Over the limits, the configs of tasks go first, then the others, each from the earliest `savedAt`.
import type { ConfigFieldsFragment } from "../generated/operations.ts";

export const FORMAT = 1;
export const MOST_CONFIGS = 5000;
export const MOST_AGENTS = 200;
/** Of all configs' entries together, as compact JSON. */
export const MOST_BYTES = 32 * 1024 * 1024;
export const LOCK_EXPIRY_MS = 10_000;

export interface CacheDocument {
  reinsCache: typeof FORMAT;
  /** The server's GraphQL endpoint, such as `http://127.0.0.1:4000/graphql`. It never holds a password. */
  url: string;
  agents: SavedAgent[];
  configs: SavedConfig[];
}

/** The version that the server gave a definition, so that its worker can start without asking again. */
export interface SavedAgent {
  key: string;
  /**
   * The SHA-256, in hex, of the compact JSON of the client's `RegisterBlueprintInput`, without `makeCurrent` and
   * `note`. Only the client that defines the agent works it out, so languages needn't agree on that JSON.
   */
  definitionHash: string;
  version: string;
  /** In ISO 8601, in UTC with milliseconds: `2030-01-31T12:00:00.000Z`. */
  savedAt: string;
}

export interface SavedConfig {
  /** The arguments of `effectiveConfig`, without a subject or any that weren't given. Only an equal scope is answered. */
  scope: SavedScope;
  /** When the server last gave this answer, written as in `SavedAgent`. */
  savedAt: string;
  /**
   * The answer without variables, or under a trial its `controlConfig`, in the API's names:
   *
   * `templateHash`, `enabled`, `revision`, `model`, `parameters`, `fallbackModels`, `outputSchema`, `variables`,
   * `tools`, `disallowedTools`, `permissionMode`, `needsHooks`, `values`, `workingDir`, `commitType`,
   * `agent { blueprintKey blueprintVersion blueprintVersionNumber profileKey name description icon }`,
   * `promptParts { text layer { kind } }`, `messages { role content }`, `problems { severity code message path }`.
   *
   * It never has `valuesWithSecrets`. Where `values` holds no `{ "$secret": "…" }`, those are the settings.
   * A config whose texts are hidden from the token (null) isn't saved, in either arm.
   */
  config: ConfigFieldsFragment;
  /** Only under a trial, with its `trialConfig`. A reader that doesn't know this key serves the control to all. */
  trial?: { proposal: number; percent: number; config: ConfigFieldsFragment };
}

export interface SavedScope {
  project?: string;
  list?: string;
  task?: string;
  blueprint?: string;
  profile?: string;
  /** A worker's own version. */
  blueprintVersion?: string;
}
