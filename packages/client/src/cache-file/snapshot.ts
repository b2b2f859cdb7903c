import { setMaxListeners } from "node:events";
import type { Agent } from "@reins/agent-defs";
import { hasHiddenText } from "../configs/answer.ts";
import { configsOf, toArmFields } from "../configs/arm-fields.ts";
import { explained, ReinsError } from "../errors.ts";
import { NewestRevisionDocument, ReadConfigToSaveDocument } from "../generated/operations.ts";
import { toEndpoint, toGraphqlUrl, type Endpoint, type EndpointOptions } from "../transport/endpoint.ts";
import { post } from "../transport/http.ts";
import { retry } from "../transport/retry.ts";
import { definitionOf, register } from "../workers/register.ts";
import { readEntries, updateEntries } from "./disk.ts";
import { Entries } from "./entries.ts";
import { MOST_BYTES, MOST_CONFIGS, type SavedConfig, type SavedScope } from "./format.ts";

/** An image is built by one user and run by another, so this file is as readable as the rest of a build. */
const FOR_A_DEPLOY = 0o666;

const READS_AT_ONCE = 8;

interface SnapshotOptions extends EndpointOptions {
  file: string;
  /** The URL by which workers reach the server, where it isn't `url`. */
  workerUrl?: string;
  /** Keeps the file's other entries. */
  add?: boolean;
  /** Each is registered, since only the server can work out its version. */
  agents: Agent[];
  /** The scopes to save, given the version of each of `agents`. */
  scopesFor(versions: { key: string; version: string }[]): SavedScope[];
}

/** Writes a cache file with these scopes: all of them, or nothing. Resolves with their configs. */
export async function takeSnapshot(options: SnapshotOptions): Promise<SavedConfig[]> {
  const endpoint = toEndpoint(options);
  const url = options.workerUrl ? toGraphqlUrl(options.workerUrl) : endpoint.url;
  // A file that is something else is refused before anything is registered.
  readEntries(options.file, url);

  const ended = new AbortController();
  const { signal } = ended;
  setMaxListeners(0, signal);
  const taken = new Entries();
  try {
    for (const agent of options.agents) {
      const { version } = await retry(() => register(endpoint, agent, {}, signal), signal);
      taken.addAgent({ ...definitionOf(agent), version, savedAt: new Date().toISOString() });
    }
    const scopes = options.scopesFor([...taken.agents.values()]);
    if (scopes.length > MOST_CONFIGS) throw tooLarge();
    const { revision } = await retry(() => post(endpoint, NewestRevisionDocument, {}, signal), signal);
    for (let start = 0; start < scopes.length; start += READS_AT_ONCE) {
      const batch = scopes.slice(start, start + READS_AT_ONCE);
      const configs = await Promise.all(batch.map((scope) => readScope(endpoint, scope, revision, signal)));
      for (const config of configs) taken.addConfig(config);
    }
  } finally {
    ended.abort();
  }

  await updateEntries(
    options.file,
    url,
    (before) => {
      const entries = options.add ? before : new Entries();
      entries.addAll(taken);
      if (entries.trim()) throw tooLarge();
      return entries;
    },
    FOR_A_DEPLOY,
  );
  return [...taken.configs.values()];
}

async function readScope(
  endpoint: Endpoint,
  scope: SavedScope,
  atLeast: number,
  signal: AbortSignal,
): Promise<SavedConfig> {
  try {
    const { effectiveConfig } = await retry(
      () => post(endpoint, ReadConfigToSaveDocument, { ...scope, atLeast }, signal),
      signal,
    );
    if (!effectiveConfig) throw new ReinsError("NOT_FOUND", "This scope has no configuration.");
    const fields = toArmFields(effectiveConfig);
    if (configsOf(fields).some(hasHiddenText))
      throw new ReinsError("FORBIDDEN", "Its prompt is hidden from this token. Use one without hidePrompts.");
    return { scope, savedAt: new Date().toISOString(), ...fields };
  } catch (error) {
    throw explained(`Nothing was saved, since ${JSON.stringify(scope)} can't be read.`, error);
  }
}

function tooLarge(): ReinsError {
  const limits = `${MOST_CONFIGS} configurations and ${MOST_BYTES / 2 ** 20} MiB`;
  return new ReinsError("LIMIT_EXCEEDED", `A cache file holds at most ${limits}. Choose fewer scopes.`);
}
