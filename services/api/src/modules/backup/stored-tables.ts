import { sql, type SQL } from "drizzle-orm";
import type { Db } from "../../database/database.ts";

export interface StoredTable {
  name: string;
  /** Each column's type, by its name. */
  types: Record<string, string>;
}

/**
 * The tables that hold data, as the database itself lists them. So none can be forgotten, and those of any
 * release can be read and filled.
 */
export async function storedTables(db: Db): Promise<StoredTable[]> {
  const { rows } = await db.execute<{ name: string; types: Record<string, string> }>(sql`
    select relname as name, json_object_agg(attname, format_type(atttypid, atttypmod) order by attnum) as types
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = to_regnamespace('reins') and relkind = 'r' and relname <> 'migrations'
      and attnum > 0 and not attisdropped
    group by relname order by relname`);
  return rows;
}

export function qualified(name: string): SQL {
  return sql`reins.${sql.identifier(name)}`;
}

export function allOf(tables: StoredTable[]): SQL {
  return sql.join(
    tables.map(({ name }) => qualified(name)),
    sql`, `,
  );
}

/** For one transaction: values read and written the same way everywhere, and no deadline that a role may have. */
export async function useTransferSettings(tx: Db): Promise<void> {
  for (const setting of [
    "datestyle = 'ISO'",
    "timezone = 'UTC'",
    "statement_timeout = 0",
    "idle_in_transaction_session_timeout = 0",
    "synchronize_seqscans = off",
  ]) {
    await tx.execute(sql.raw(`set local ${setting}`));
  }
}
