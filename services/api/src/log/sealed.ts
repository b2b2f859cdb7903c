import { isDeepStrictEqual } from "node:util";
import { sql, type SQL } from "drizzle-orm";
import type { Keyring, SealedSecret } from "../core/keyring.ts";
import { secrets } from "./table.ts";

// A setting that becomes secret is masked in the log and in run snapshots. What the masks replace is kept as a
// secret of that row, so whoever has the key still reads the row as it was written.

/** The values that masks have replaced, each with the keys that lead to it. */
export type Originals = [path: string[], value: unknown][];

/** Decrypts a secret, or gives null to leave its masks in place. */
export type Open = (secret: SealedSecret) => unknown;

/** Selects the secrets in an array of ids as JSON, newest first. */
export function sealedWith(ids: SQL): SQL<SealedSecret[] | null> {
  return sql`(
    select json_agg((
      select json_build_object('id', id, 'owner', owner, 'keyId', key_id, 'ciphertext', ciphertext)
      from ${secrets} where id = sealed_id
    ) order by place desc)
    from unnest(${ids}) with ordinality as sealed_ids(sealed_id, place))`;
}

/** For reads that are still of use when a key is lost. */
export function openIfPossible(keyring: Keyring | undefined): Open {
  return (secret) => (keyring?.keyIds.includes(secret.keyId) ? keyring.open(secret) : null);
}

/** What `masked` has a mask in place of. The two are the same everywhere else. */
export function originalsOf(plain: unknown, masked: unknown, mask: unknown, path: string[] = []): Originals {
  if (plain === masked || typeof masked !== "object" || masked === null) return [];
  if (isDeepStrictEqual(masked, mask)) return isDeepStrictEqual(plain, mask) ? [] : [[path, plain]];
  return Object.entries(masked).flatMap(([name, inner]) =>
    originalsOf((plain as Record<string, unknown>)[name], inner, mask, [...path, name]),
  );
}

/** A copy with the originals back. A later mask may cover an earlier one, so the newest secret comes first. */
export function unmask<Json>(masked: Json, sealed: SealedSecret[] | null, open: Open): Json {
  let json = masked;
  for (const secret of sealed ?? []) {
    const originals = open(secret) as Originals | null;
    if (!originals) break;
    if (json === masked) json = structuredClone(masked);
    for (const [path, value] of originals) {
      const parent = path
        .slice(0, -1)
        .reduce((outer, name) => Reflect.get(outer, name) as object, json as object);
      Reflect.set(parent, path.at(-1) as string, value);
    }
  }
  return json;
}
