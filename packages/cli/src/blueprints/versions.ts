import type { Client } from "@reins/client";
import { BlueprintVersionsDocument } from "../generated/operations.ts";

/** Throws if the server has no agent with this key. */
export async function fetchVersions(
  client: Client,
  key: string,
): Promise<{ current: string; all: string[]; isCode: boolean }> {
  const { blueprint } = await client.request(BlueprintVersionsDocument, { key });
  if (!blueprint) throw new Error(`There is no agent "${key}".`);
  return {
    current: blueprint.version,
    all: blueprint.versions.map(({ version }) => version),
    isCode: blueprint.source === "CODE",
  };
}
