import { hash, randomBytes } from "node:crypto";
import { sql } from "drizzle-orm";
import type { ReadDb } from "../../database/database.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { runs } from "../runs/table.ts";
import { erasureSalts } from "./table.ts";

// The salt is stored, and not made from the secret key, so that changing that key forgets nobody.

export async function readSalts(db: ReadDb): Promise<string[]> {
  return (await db.select().from(erasureSalts).orderBy(erasureSalts.salt)).map(({ salt }) => salt);
}

export function hashSubject(salt: string, subject: string): string {
  return hash("sha256", salt + subject);
}

/** Stores the first salt along with the write. */
export async function hashToKeep(changes: ChangeSet, subject: string): Promise<string> {
  const [salt = randomBytes(16).toString("hex")] = await readSalts(changes.db);
  changes.keep(erasureSalts, { salt });
  return hashSubject(salt, subject);
}

/** The subjects of stored runs that have one of these hashes, by their hash. It reads every subject. */
export async function subjectsWithHashes(db: ReadDb, hashes: string[]): Promise<Map<string, string>> {
  const { rows } = await db.execute<{ hash: string; subject: string }>(sql`
    select hash, subject
    from (select distinct subject from ${runs} where subject is not null) as subjects, ${erasureSalts},
      encode(sha256(convert_to(salt || subject, 'UTF8')), 'hex') as hash
    where hash in (select unnest(${sql.param(hashes)}::text[]))`);
  return new Map(rows.map((row) => [row.hash, row.subject]));
}
