import { differences, type Difference } from "../../core/differences.ts";
import { reorderedSettings } from "../../core/key-order.ts";
import type { Context } from "../../graphql/context.ts";
import type { StoredDefinition } from "../../log/definitions.ts";
import type { Change } from "../../log/kind.ts";
import { changeAt, type ChangeHeader } from "../../log/read.ts";
import { readingOf } from "./change-record.ts";

export async function changeDifferences(context: Context, header: ChangeHeader): Promise<Difference[]> {
  const { store } = context;
  const kind = store.kinds.get(header.kind);
  const reading = readingOf(context, header);
  const { before, after } = header.records ?? (await changeAt(store.records, header));
  const [was = {}, is = {}] = await Promise.all(
    [before, after].map(async (record) => (record ? kind.publicFields(record, reading) : {})),
  );
  const own = differences(was, is).filter(saysSomething);
  // A reviewer has nowhere else to read what a new record points to.
  const inContent =
    after && (before ?? header.proposed) ? await kind.contentDifferences?.(before, after, reading) : [];
  return [...own, ...reorderedSettings(was, is, header.kind === "OVERRIDE"), ...(inContent ?? [])];
}

/** The stored versions that a change takes a blueprint or a pin from and to. */
export async function changeVersions({ store }: Context, header: ChangeHeader): Promise<StoredDefinition[]> {
  if (header.kind !== "BLUEPRINT" && header.kind !== "PROFILE") return [];
  const { before, after } = (header.records ?? (await changeAt(store.records, header))) as Change<
    "BLUEPRINT" | "PROFILE"
  >;
  const [was, is] = [before, after].map((it) => it && ("version" in it ? it.version : it.blueprintVersion));
  const hashes = was === is ? [] : [was, is].filter((hash) => hash != null);
  const found = await Promise.all(hashes.map((hash) => store.definitions.get(store.db, hash)));
  return found.filter((definition) => definition !== null);
}

export async function changeProposal({ store }: Context, header: ChangeHeader): Promise<number | null> {
  if (header.erasedKey) return null;
  if (header.kind !== "TRIAL") return header.kind === "PROPOSAL" ? Number(header.recordId) : null;
  const { before, after } = (header.records ?? (await changeAt(store.records, header))) as Change<"TRIAL">;
  return (after ?? before)?.proposal ?? null;
}

/** A new record's `keepInherited: false` says nothing. A switch's false does, and so does an empty list of fallbacks. */
function saysSomething({ path, before, after }: Difference): boolean {
  if (path === "/fallbackModels") return before !== after;
  return /^\/(enabled|values|parameters)/.test(path) || !(isUnset(before) && isUnset(after));
}

function isUnset(value: unknown): boolean {
  return value === null || value === false || (Array.isArray(value) && value.length === 0);
}
