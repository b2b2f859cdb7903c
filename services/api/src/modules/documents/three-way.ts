import { isDeepStrictEqual } from "node:util";
import { contentHash, withSortedKeys } from "@reins/prompt/hash";
import { childPointer, isGroup } from "@reins/settings";
import type { Fields } from "../../core/undo-fields.ts";
import { isEmpty } from "../../core/values.ts";
import { withoutSecrets } from "./match-rows.ts";

/** A value with a hash in place of each leaf: enough to tell which parts of another value are the same. Stored. */
export type Digest = string | { [name: string]: Digest };

/** Secrets are left out, since a document never holds them. */
export function digestOf(value: unknown): Digest | undefined {
  const plain = withoutSecrets(value);
  if (plain === undefined) return undefined;
  if (!isGroup(plain)) return contentHash({ value: withSortedKeys(plain) }).slice(0, 16);
  return Object.fromEntries(Object.entries(plain).map(([name, child]) => [name, digestOf(child) ?? {}]));
}

/** The paths at which the server differs from the document. */
export interface Disagreements {
  /** Someone else changed these, and the document didn't. */
  drift: string[];
  /** Both did. */
  conflicts: string[];
}

/** Today's value, with what the document has changed since it was last applied. Undefined is no value. */
export function merge(
  last: Digest | undefined,
  wanted: unknown,
  live: unknown,
  found: Disagreements,
  path = "",
): unknown {
  const [ofWanted, ofLive] = [digestOf(wanted), digestOf(live)];
  if (isDeepStrictEqual(ofWanted, ofLive) || isDeepStrictEqual(ofLive, last)) return wanted;

  const isUntouched = isDeepStrictEqual(ofWanted, last);
  if (typeof last === "string" || [wanted, live].some((it) => it !== undefined && !isGroup(it))) {
    (isUntouched ? found.drift : found.conflicts).push(path);
    return live;
  }
  const [sent = {}, stored = {}] = [wanted, live] as (Fields | undefined)[];
  const entries = Object.keys({ ...sent, ...stored }).flatMap((name) => {
    const own = <Value>(group: Record<string, Value> = {}): Value | undefined =>
      Object.hasOwn(group, name) ? group[name] : undefined;
    const value = merge(own(last), own(sent), own(stored), found, childPointer(path, name));
    return value === undefined ? [] : [[name, value]];
  });
  if (isUntouched && path !== "") return live;
  const merged = Object.fromEntries(entries) as Fields;
  return isEmpty(merged) && wanted === undefined ? undefined : merged;
}
