import type { PgTable } from "drizzle-orm/pg-core";
import { LRUCache } from "lru-cache";
import { blueprintAt, type Blueprint, type Definition } from "../core/definition.ts";
import { memorySize } from "../core/budget/memory-size.ts";
import type { BlueprintRecord } from "../core/records.ts";
import { isAnyOf } from "../database/bulk.ts";
import type { ReadDb } from "../database/database.ts";
import { batched } from "../database/reading/batched.ts";
import { definitions } from "./table.ts";

const readDefinition = batched(
  (db, versions: string[]) => db.select().from(definitions).where(isAnyOf(definitions.version, versions)),
  (definition) => definition.version,
);

/**
 * A definition never changes, so this is never stale. It also keeps each schema one object, which is what
 * its compiled validator is cached by.
 */
export class DefinitionCache {
  readonly #kept = new LRUCache<string, Definition>({
    maxSize: 32 * 1024 * 1024,
    sizeCalculation: (definition) => memorySize(JSON.stringify(definition)),
  });

  async get(db: ReadDb, version: string): Promise<Definition | null> {
    const kept = this.#kept.get(version);
    if (kept) return kept;
    const definition = await readDefinition(db, version);
    if (definition && !this.#kept.has(version)) this.#kept.set(version, definition);
    return definition;
  }

  async getAll(db: ReadDb, versions: readonly string[]): Promise<Map<string, Definition>> {
    const found = await Promise.all([...new Set(versions)].map((version) => this.get(db, version)));
    return new Map(found.flatMap((definition) => (definition ? [[definition.version, definition]] : [])));
  }

  /** For a change set that wasn't stored. A later write in the same transaction may have read its definitions. */
  forget(content: Content): void {
    for (const { version } of definitionsIn(content)) this.#kept.delete(version);
  }

  /** For a restored database, which may lack some. */
  clear(): void {
    this.#kept.clear();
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
