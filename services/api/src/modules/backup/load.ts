import type { MigrationMeta } from "drizzle-orm/migrator";
import { StartError } from "../../core/errors.ts";
import { withConnection, type Database } from "../../database/database.ts";
import { skipAhead } from "../../log/gaps.ts";
import { readHead } from "../../log/head.ts";
import { applyMigrations, takeMigrationLock } from "../../database/migrate.ts";
import { countFirstReleaseServers } from "../../database/other-releases.ts";
import type { Kinds } from "../../log/kinds.ts";
import { revokeAgain } from "../tokens/keep-revoked.ts";
import { switchOffRestored } from "../webhooks/switch-off.ts";
import { clearTables } from "./clear-tables.ts";
import { fillTables } from "./fill-tables.ts";
import type { Header } from "./format.ts";
import { newerRelease, type Backup } from "./read-file.ts";
import { useTransferSettings } from "./stored-tables.ts";

export interface Loaded {
  /** Where the log goes on. */
  revision: number;
  skippedTables: string[];
  /** How many of the backup's tokens had been revoked since, and still are. */
  revokedTokens: number;
  /** How many erasures had come since the backup, and were carried out again. */
  erasures: number;
  /** How many webhooks were switched off. */
  webhooks: number;
}

/** The migrations that the backup's tables had, and those that have come since. */
export interface MigrationPlan {
  before: MigrationMeta[];
  after: MigrationMeta[];
}

export function planMigrations(header: Header, known: MigrationMeta[]): MigrationPlan {
  const level = known.findIndex(({ folderMillis }) => folderMillis === header.migration) + 1;
  if (level > 0) return { before: known.slice(0, level), after: known.slice(level) };
  if (known.every(({ folderMillis }) => folderMillis < header.migration)) throw newerRelease(header);
  throw new StartError(
    `This backup was made by a build of Reins ${header.release} whose tables no release had. Restore it with that build.`,
  );
}

/** One transaction makes the tables as the backup had them, fills them, and brings them up to date. */
export function loadBackup(
  database: Database,
  loadKinds: () => Promise<Kinds>,
  backup: Backup,
  migrations: MigrationPlan,
  replace: boolean,
): Promise<Loaded> {
  return withConnection(database.readers, (db) =>
    db.transaction(
      async (tx) => {
        await useTransferSettings(tx);
        await takeMigrationLock(tx);
        if (database.isShared && (await countFirstReleaseServers(tx)) > 0) {
          throw new StartError(
            "Servers of Reins 0.1.0 are using this database, and a restore would upgrade it. Stop them first, or restore with their release.",
          );
        }
        const former = await clearTables(tx, replace, backup.header.revision);
        await applyMigrations(tx, migrations.before);
        const skippedTables = await fillTables(tx, backup.batches());
        await applyMigrations(tx, migrations.after);

        const { revision, holdsAll } = await readHead(tx, former.overlap);
        const afterGap = await skipAhead(tx, Math.max(revision, former.newest), holdsAll);
        const revokedTokens = await revokeAgain(tx, loadKinds, former.revokedTokens, afterGap + 1);
        const newest = afterGap + Math.sign(revokedTokens);
        const erasures = former.erasures?.erasures.length
          ? await (
              await import("../erasures/erase-again.ts")
            ).eraseAgain(tx, await loadKinds(), former.erasures, newest)
          : 0;
        const webhooks = await switchOffRestored(tx, loadKinds, newest + erasures + 1);
        return {
          revision: newest + erasures + Math.sign(webhooks),
          skippedTables,
          revokedTokens,
          erasures,
          webhooks,
        };
      },
      { isolationLevel: "read committed" },
    ),
  );
}
