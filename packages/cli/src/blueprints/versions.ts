import type { Client } from "@reins/client";
import { BlueprintVersionsDocument, type BlueprintVersionsQuery } from "../generated/operations.ts";

type Version = NonNullable<BlueprintVersionsQuery["blueprint"]>["versions"][number];

export interface Versions {
  key: string;
  /** The current version's hash. */
  current: string;
  /** Newest first. */
  all: Version[];
  isCode: boolean;
}

/** Throws if the server has no agent with this key. */
export async function fetchVersions(client: Client, key: string): Promise<Versions> {
  const { blueprint } = await client.request(BlueprintVersionsDocument, { key });
  if (!blueprint) throw new Error(`There is no agent "${key}".`);
  return { key, current: blueprint.version, all: blueprint.versions, isCode: blueprint.source === "CODE" };
}

/** The version that a person means by `v3`, by `current`, or by a hash or its start. */
export function findVersion({ key, current, all }: Versions, typed: string): Version {
  // It could be the start of another version's hash.
  if (/^\d{1,3}$/.test(typed)) throw new Error(`Write the version as v${typed}.`);
  const name = typed === "current" ? current : typed.toLowerCase();
  const [found, other] = all.filter(
    ({ number, version }) => name === `v${number}` || version.startsWith(name),
  );
  if (found && !other) return found;
  throw new Error(`The agent "${key}" has no version "${typed}". reins versions lists those that it has.`);
}
