import { randomBytes } from "node:crypto";
import { mapPlaceholders, mapSecrets, type SettingsSchema, type Values } from "@reins/settings";
import { sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { ID_SEPARATOR } from "../../core/ids.ts";
import type { Keyring, SealedSecret } from "../../core/keyring.ts";
import { isAnyOf } from "../../database/bulk.ts";
import type { ReadDb } from "../../database/database.ts";
import { batched } from "../../database/reading/batched.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { deleteSome, type Eraser } from "../../log/erasing.ts";
import type { RecordReader } from "../../log/record-reader.ts";
import { secrets } from "./table.ts";

const findSecret = batched(
  (db, ids: string[]) => db.select().from(secrets).where(isAnyOf(secrets.id, ids)),
  (secret) => secret.id,
);

const caches = new WeakMap<Keyring, LRUCache<string, SealedSecret>>();

/** Still sealed. The text behind an id never changes, so workers can be given it without the database. */
function openedWith(keyring: Keyring): LRUCache<string, SealedSecret> {
  const cache =
    caches.get(keyring) ??
    new LRUCache({
      maxSize: 8 * 1024 * 1024,
      sizeCalculation: (secret) => JSON.stringify(secret).length,
    });
  caches.set(keyring, cache);
  return cache;
}

export function forgetOpenedSecrets(keyring: Keyring): void {
  caches.delete(keyring);
}

/** Those of its layers, now and in the past. What was masked in a snapshot goes with that, which projects can share. */
export const eraseSecrets: Eraser = (tx, projectId, most) => {
  const layers = ["PROFILE", ...["PROJECT", "LIST", "TASK"].map((scope) => `OVERRIDE/${scope}`)];
  const prefixes = layers
    .flatMap((layer) => [layer, `PAST/${layer}`])
    .map((owner) => `${owner.replaceAll("/", ID_SEPARATOR)}${ID_SEPARATOR}${projectId}`);
  return deleteSome(tx, secrets, sql`${secrets.owner} ^@ any(${sql.param(prefixes)}::text[])`, most);
};

/** Names the layer that a secret is bound to: one record's values for one blueprint. */
export function secretOwner(kind: "PROFILE" | "OVERRIDE", recordId: string, blueprintKey: string): string {
  return [kind, recordId, blueprintKey].join(ID_SEPARATOR);
}

/** Encrypts each secret that is still plain text, and leaves a placeholder where it was. */
export function sealSecrets(
  changes: ChangeSet,
  { owner, schema, values }: { owner: string; schema: SettingsSchema; values: Values },
): Values {
  return mapSecrets(schema, values, (value) => sealSecret(changes, owner, value));
}

/** Stores a value encrypted, and gives its placeholder. */
export function sealSecret(changes: ChangeSet, owner: string, value: unknown): { $secret: string } {
  // Random even for the same text again, so that neither an id nor a hash confirms a guess.
  const id = randomBytes(16).toString("base64url");
  changes.keep(secrets, changes.context.keyring.seal({ id, owner }, value));
  return { $secret: id };
}

/** The stored secret behind each placeholder, by its path. Null where there is none. */
export function secretsIn(
  { db, content }: RecordReader,
  values: Values,
): Promise<Map<string, SealedSecret | null>> {
  const brought = (content.get(secrets) ?? []) as SealedSecret[];
  return lookUp(
    values,
    async (id) => (await findSecret(db, id)) ?? brought.find((it) => it.id === id) ?? null,
  );
}

async function lookUp(
  values: Values,
  find: (id: string) => Promise<SealedSecret | null>,
): Promise<Map<string, SealedSecret | null>> {
  const lookups: Promise<[string, SealedSecret | null]>[] = [];
  mapPlaceholders(values, (placeholder, path) => {
    lookups.push(find(placeholder.$secret).then((secret) => [path, secret]));
    return placeholder;
  });
  return new Map(await Promise.all(lookups));
}

export async function openSecrets(db: ReadDb, keyring: Keyring, values: Values): Promise<Values> {
  const openedBefore = openedWith(keyring);
  const found = await lookUp(values, async (id) => openedBefore.get(id) ?? findSecret(db, id));
  if (![...found.values()].some((secret) => secret !== null)) return values;
  const opened = mapPlaceholders(values, (placeholder, path) => {
    const secret = found.get(path);
    if (!secret) return placeholder;
    const value = keyring.open(secret);
    if (!openedBefore.has(secret.id)) openedBefore.set(secret.id, secret);
    return value;
  });
  // A group that became secret as a whole was sealed with the placeholders that it held by then.
  return openSecrets(db, keyring, opened);
}
