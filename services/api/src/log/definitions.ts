import { getTableColumns, sql } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import { LRUCache } from "lru-cache";
import { blueprintAt, type Blueprint, type Definition } from "../core/definition.ts";
import { memorySize } from "../core/budget/memory-size.ts";
import { ID_SEPARATOR } from "../core/ids.ts";
import type { BlueprintRecord } from "../core/records.ts";
import { isAnyOf } from "../database/bulk.ts";
import type { ReadDb } from "../database/database.ts";
import { batched } from "../database/reading/batched.ts";
import { definitions } from "./table.ts";

/** A version with its place among those of its blueprint. */
export type StoredDefinition = Definition & {
  /** The commit that first stored it. */
  revision: number;
  /** 1 for the first. No definition is ever deleted, so it never changes. */
  number: number;
};

/** Each version is first stored by a commit of its own. */
const NUMBER = sql<number>`(
  select count(*)::int from ${definitions} earlier
  where earlier.key = definitions.key and earlier.revision <= definitions.revision)`;

const NUMBERED = new RegExp(`^(.+)${ID_SEPARATOR}([1-9]\\d{0,8})$`, "s");

const readDefinition = batched(
  (db, versions: string[]) =>
    db
      .select({ ...getTableColumns(definitions), number: NUMBER })
      .from(definitions)
      .where(isAnyOf(definitions.version, versions)),
  (definition) => definition.version,
);

export type BlueprintVersion = Pick<StoredDefinition, "version" | "revision" | "number">;

const findVersions = batched(
  (db, keys: string[]) =>
    db
      .select({
        key: definitions.key,
        versions: sql<
          Omit<BlueprintVersion, "number">[]
        >`json_agg(json_build_object('version', version, 'revision', revision) order by revision)`,
      })
      .from(definitions)
      .where(isAnyOf(definitions.key, keys))
      .groupBy(definitions.key),
  (row) => row.key,
);

/** A blueprint's, oldest first. */
export async function storedVersions(db: ReadDb, key: string): Promise<BlueprintVersion[]> {
  const found = (await findVersions(db, key))?.versions ?? [];
  return found.map((version, index) => ({ ...version, number: index + 1 }));
}

/**
 * A definition never changes, so this is never stale. It also keeps each schema one object, which is what
 * its compiled validator is cached by.
 */
export class DefinitionCache {
  readonly #kept = new LRUCache<string, StoredDefinition>({
    maxSize: 32 * 1024 * 1024,
    sizeCalculation: (definition) => memorySize(JSON.stringify(definition)),
  });
  /** The hashes of the versions that have been asked for by number. */
  readonly #hashes = new LRUCache<string, string>({ max: 10_000 });

  /** By its `versionAddress`. */
  async get(db: ReadDb, address: string): Promise<StoredDefinition | null> {
    const version = address.includes(ID_SEPARATOR) ? await this.#hashAt(db, address) : address;
    if (version === undefined) return null;
    const kept = this.#kept.get(version);
    if (kept) return kept;
    const definition = await readDefinition(db, version);
    if (definition && !this.#kept.has(version)) this.#kept.set(version, definition);
    return definition;
  }

  /** Each that exists, by the address that was asked for. */
  async getAll(db: ReadDb, addresses: readonly string[]): Promise<Map<string, Definition>> {
    const asked = [...new Set(addresses)];
    const found = await Promise.all(asked.map((address) => this.get(db, address)));
    return new Map(
      found.flatMap((definition, index) => (definition ? [[asked[index] ?? "", definition]] : [])),
    );
  }

  async #hashAt(db: ReadDb, address: string): Promise<string | undefined> {
    const known = this.#hashes.get(address);
    const [, key, number] = NUMBERED.exec(address) ?? [];
    if (known !== undefined || key === undefined) return known;
    const found = (await storedVersions(db, key))[Number(number) - 1]?.version;
    if (found) this.#hashes.set(address, found);
    return found;
  }

  /** For a change set that wasn't stored. A later write in the same transaction may have read its definitions. */
  forget(content: Content): void {
    for (const { version } of definitionsIn(content)) this.#kept.delete(version);
    if (content.has(definitions)) this.#hashes.clear();
  }

  /** For a restored database, which may lack some. */
  clear(): void {
    this.#kept.clear();
    this.#hashes.clear();
  }

  /** A blueprint at its current version. */
  async current(db: ReadDb, record: BlueprintRecord): Promise<Blueprint> {
    const definition = await this.get(db, record.version);
    if (!definition) throw new Error(`The definition ${record.version} is missing.`);
    return blueprintAt(record, definition);
  }
}

/** Rows that a write stores for its records to point to, by their table: definitions, run snapshots and secrets. */
export type Content = Map<PgTable, object[]>;

export function definitionsIn(content: Content): Definition[] {
  return (content.get(definitions) ?? []) as Definition[];
}
