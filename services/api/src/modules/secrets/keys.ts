import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eq, not } from "drizzle-orm";
import { StartError } from "../../core/errors.ts";
import { Keyring } from "../../core/keyring.ts";
import { isAnyOf } from "../../database/bulk.ts";
import type { DatabaseOptions } from "../../database/open.ts";
import type { Store } from "../../log/store.ts";
import { secrets } from "./table.ts";

const KEY_FILE = "secret-key";
/** Few enough to load together when each is of the largest size. */
const REKEY_BATCH = 50;

/**
 * The configured keys and, on the embedded database, the generated one behind them. On PostgreSQL none is
 * generated, as each replica would make up its own. Call it with the data folder locked.
 */
export function openKeyring(options: DatabaseOptions & { secretKeys: string[] }): Keyring {
  const { secretKeys, databaseUrl, dataDir } = options;
  const file = join(dataDir, KEY_FILE);
  if (!databaseUrl && secretKeys.length === 0 && !existsSync(file)) {
    writeFileSync(`${file}.new`, `${randomBytes(32).toString("base64url")}\n`, { mode: 0o600, flush: true });
    renameSync(`${file}.new`, file);
  }
  const generated = generatedKey(options);
  return new Keyring(generated ? [...secretKeys, generated.text] : secretKeys);
}

/** The key in the data folder, if there is one and the server would use it. */
export function generatedKey({
  databaseUrl,
  dataDir,
}: DatabaseOptions): { text: string; file: string } | null {
  const file = join(dataDir, KEY_FILE);
  const text = !databaseUrl && existsSync(file) ? readFileSync(file, "utf8").trim() : "";
  return text ? { text, file } : null;
}

export function countUnreadableSecrets({ db }: Store, keyring: Keyring): Promise<number> {
  return db.$count(secrets, not(isAnyOf(secrets.keyId, keyring.keyIds))).then(Number);
}

/** Encrypts every secret with the first key. Ids stay, so no record changes, and a second try goes on from the first. */
export async function rekeySecrets(
  store: Store,
  keyring: Keyring,
): Promise<{ rewritten: number; total: number }> {
  const [newKey, ...oldKeys] = keyring.keyIds;
  if (newKey === undefined)
    throw new StartError("Set REINS_SECRET_KEY to the new key and then the old one, with a comma between.");
  const { db } = store;
  let rewritten = 0;
  for (;;) {
    const batch = await db.select().from(secrets).where(isAnyOf(secrets.keyId, oldKeys)).limit(REKEY_BATCH);
    if (batch.length === 0) break;
    for (const secret of batch) {
      await db
        .update(secrets)
        .set(keyring.seal(secret, keyring.open(secret)))
        .where(eq(secrets.id, secret.id));
    }
    rewritten += batch.length;
  }

  const unreadable = await countUnreadableSecrets(store, keyring);
  if (unreadable === 0) return { rewritten, total: await db.$count(secrets) };
  throw new StartError(
    `REINS_SECRET_KEY lacks the key of ${unreadable} of the secrets, which stay as they were. All the others now have the new key. Unless that key is lost, list it after the new one and run this again.`,
  );
}
