import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pino } from "pino";
import { StartError } from "./core/errors.ts";
import { Keyring } from "./core/keyring.ts";
import type { Database } from "./database/database.ts";
import { describeFailure, FolderInUse, unwrapQueryError } from "./database/failures.ts";
import { knownMigrations } from "./database/known-migrations.ts";
import { openDatabase, requireDatabase } from "./database/open.ts";
import { readEnvironment, type ServerOptions } from "./environment.ts";
import type { Kinds } from "./log/kinds.ts";
import { generatedKey } from "./modules/secrets/keys.ts";
import { findAdminToken } from "./modules/tokens/admin-token.ts";
import { withDump } from "./modules/backup/dump.ts";
import { FORMAT, FORMAT_VERSION, type Header } from "./modules/backup/format.ts";
import { loadBackup, planMigrations, type Loaded } from "./modules/backup/load.ts";
import { openBackup } from "./modules/backup/read-file.ts";
import { writeBackup } from "./modules/backup/write-file.ts";

export interface BackedUp extends Header {
  /** Where the generated admin token is, which a backup doesn't hold. */
  adminTokenFile: string | null;
}

export interface RestoreOptions {
  replace?: boolean;
  allowMissingKey?: boolean;
}

export interface Restored extends Loaded {
  header: Header;
  unreadableSecrets: number;
}

export async function backUp(env: NodeJS.ProcessEnv, path: string, release: string): Promise<BackedUp> {
  const options = readEnvironment(env);
  requireDatabase(options);
  const generated = generatedKey(options);
  const [generatedId] = new Keyring(generated ? [generated.text] : []).keyIds;

  const header = await withDatabase(options, "The backup failed", (database) =>
    withDump(database, async ({ batches, keys, ...level }) => {
      const header: Header = {
        format: FORMAT,
        version: FORMAT_VERSION,
        release,
        takenAt: new Date().toISOString(),
        ...level,
        keys: keys.map((key) => ({
          ...key,
          file: key.id === generatedId ? (generated?.file ?? null) : null,
        })),
      };
      await writeBackup(resolve(path), header, batches);
      return header;
    }),
  );
  const { file } = findAdminToken(options.adminToken, options.dataDir);
  return { ...header, adminTokenFile: file && existsSync(file) ? file : null };
}

export async function restore(
  env: NodeJS.ProcessEnv,
  path: string,
  { replace = false, allowMissingKey = false }: RestoreOptions,
): Promise<Restored> {
  const options = readEnvironment(env);
  const backup = await openBackup(resolve(path));
  const { header } = backup;
  const migrations = planMigrations(header, knownMigrations());

  const generated = generatedKey(options);
  const { keyIds } = new Keyring([...options.secretKeys, ...(generated ? [generated.text] : [])]);
  const missing = header.keys.filter(({ id }) => !keyIds.includes(id));
  if (missing.length > 0 && !allowMissingKey) throw missingKeys(missing);

  const loaded = await withDatabase(options, "The restore failed", (database) =>
    loadBackup(database, loadKinds, backup, migrations, replace),
  );
  return { ...loaded, header, unreadableSecrets: missing.reduce((sum, { secrets }) => sum + secrets, 0) };
}

/** On demand, since the list brings in the whole server. */
async function loadKinds(): Promise<Kinds> {
  return (await import("./modules/index.ts")).kinds;
}

function missingKeys(keys: Header["keys"]): StartError {
  const needs = keys.map(({ secrets, file }) => {
    const key = file ? `the text of ${file}` : "a key of the server's REINS_SECRET_KEY";
    return `For ${secrets} of them it needs ${key}, from where the backup was made.`;
  });
  return new StartError(
    [
      "REINS_SECRET_KEY lacks a key for the backup's secrets, so nothing was restored.",
      ...needs,
      "Put that in REINS_SECRET_KEY, here and for the server. Separate several keys with commas.",
      "If a key is lost, add --allow-missing-key, and enter its secrets again afterwards.",
    ].join("\n"),
  );
}

async function withDatabase<Result>(
  options: ServerOptions,
  failure: string,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  let database: Database | undefined;
  try {
    // Whatever goes wrong is thrown, so a log would only repeat it.
    database = await openDatabase(options, pino({ enabled: false }));
    return await work(database);
  } catch (error) {
    if (error instanceof FolderInUse) {
      throw new StartError(
        `The data folder ${options.dataDir} is in use by process ${error.holder}. Stop that server first: only one process can open the embedded database.`,
      );
    }
    if (error instanceof StartError) throw error;
    // PostgreSQL's detail names what is in the way, such as a view of the host's.
    const { detail } = unwrapQueryError(error) as { detail?: string };
    throw new StartError(`${failure}: ${describeFailure(error)}${detail ? `\n${detail}` : ""}`);
  } finally {
    await database?.close();
  }
}
