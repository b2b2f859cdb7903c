import type { SettingsSchema } from "@reins/settings";
import { and, eq, sql } from "drizzle-orm";
import { groupBy } from "../../core/group-by.ts";
import { ID_SEPARATOR } from "../../core/ids.ts";
import type { Keyring, SealedSecret } from "../../core/keyring.ts";
import type { LayerRecord } from "../../core/records.ts";
import { asSent, isAnyOf, sentRows } from "../../database/bulk.ts";
import type { Db } from "../../database/database.ts";
import { Rewrite, readStoredChanges, type StoredChange } from "../../log/rewrite.ts";
import { originalsOf } from "../../log/sealed.ts";
import type { Store } from "../../log/store.ts";
import { forgetMasked, type MaskedLayer } from "../documents/forget-masked.ts";
import type { RunSnapshot } from "../runs/snapshots.ts";
import { runs, runSnapshots } from "../runs/table.ts";
import { MASK, maskSettings, maskValues, secretSchemas } from "./secrets-in-the-past.ts";
import { secrets } from "./table.ts";

export type Candidate = Pick<StoredChange, "revision" | "position">;

/** What one step stores is kept to about this, as it holds the write lock meanwhile. */
const MOST_ROWS = 100;
const MOST_BYTES = 512 * 1024;
/** A value with so many characters is a secret of its own. The smaller ones of a row share one. */
const LARGE_VALUE = 1024;

/** Masks the secret settings in some changes and in their runs' snapshots, and encrypts what the masks replace. */
export class Sealing {
  readonly #rewrite = new Rewrite();
  readonly #secrets = new Map<string, SealedSecret>();
  readonly #snapshots: (typeof runSnapshots.$inferSelect)[] = [];
  readonly #layers: MaskedLayer[] = [];
  readonly #seenSnapshots = new Set<string>();
  readonly #schemas = new Map<string, ReturnType<typeof secretSchemas>>();
  #rows = 0;
  #bytes = 0;

  constructor(
    private readonly store: Store,
    private readonly keyring: Keyring,
    private readonly blueprintKeys: string[],
  ) {}

  get isEmpty(): boolean {
    return this.#rows === 0;
  }

  get isFull(): boolean {
    return this.#rows >= MOST_ROWS || this.#bytes >= MOST_BYTES;
  }

  /** In the order of the log. */
  async add(candidates: Candidate[]): Promise<void> {
    const starts: number[] = [];
    for (const change of await readStoredChanges(this.store.db, candidates)) {
      if (change.kind === "RUN") starts.push(change.revision);
      else await this.#addLayer(change);
    }
    if (starts.length > 0) await this.#addSnapshots(starts);
  }

  /** False if some of what was read has been erased since, which saving would bring back in part. */
  async isCurrent(tx: Db): Promise<boolean> {
    const hashes = this.#snapshots.map(({ hash }) => hash);
    const left = await tx.$count(runSnapshots, isAnyOf(runSnapshots.hash, hashes));
    return left === hashes.length && this.#rewrite.isCurrent(tx);
  }

  async save(tx: Db): Promise<void> {
    await tx
      .insert(secrets)
      .select(sql`select * from ${sentRows(secrets, "rows")}`)
      .onConflictDoNothing()
      .execute({ rows: asSent([...this.#secrets.values()]) });
    await this.#rewrite.save(tx);
    await forgetMasked(tx, this.#layers);
    if (this.#snapshots.length === 0) return;
    await tx
      .insert(runSnapshots)
      .select(sql`select * from ${sentRows(runSnapshots, "rows")}`)
      .onConflictDoUpdate({
        target: runSnapshots.hash,
        set: { content: sql`excluded.content`, sealed: sql`excluded.sealed` },
      })
      .execute({ rows: asSent(this.#snapshots) });
  }

  async #addLayer(change: StoredChange): Promise<void> {
    const { kind, recordId, projectId, revision } = change;
    const sides = { before: change.before, after: change.after };
    for (const name of ["before", "after"] as const) {
      const plain = change[name].record as LayerRecord | null;
      if (!plain) continue;
      const masked = await this.#maskLayer(plain, revision);
      const sealed = this.#seal([kind, recordId], plain, masked, change[name].sealed);
      if (!sealed) continue;
      sides[name] = { record: masked, sealed };
      this.#layers.push({ projectId, kind, recordId, plain: plain.values, masked: masked.values });
    }
    if (sides.before !== change.before || sides.after !== change.after) this.#rewrite.replace(change, sides);
  }

  async #maskLayer(layer: LayerRecord, revision: number): Promise<LayerRecord> {
    if (!("scope" in layer))
      return {
        ...layer,
        values: maskValues(await this.#secrecy(layer.blueprintKey, revision), layer.values),
      };
    const entries = Object.entries(layer.values).map(
      async ([key, values]) => [key, maskValues(await this.#secrecy(key, revision), values)] as const,
    );
    return { ...layer, values: Object.fromEntries(await Promise.all(entries)) };
  }

  /** Those of the runs that these commits stored. */
  async #addSnapshots(starts: number[]): Promise<void> {
    const { db } = this.store;
    // Of the runs that share a snapshot, the first has the most to mask.
    const firsts = await db
      .selectDistinctOn([runs.snapshot], {
        hash: runs.snapshot,
        projectId: runs.projectId,
        blueprintKey: runs.blueprintKey,
        configRevision: runs.configRevision,
      })
      .from(runs)
      .where(and(isAnyOf(runs.startRevision, starts), isAnyOf(runs.blueprintKey, this.blueprintKeys)))
      .orderBy(runs.snapshot, runs.configRevision);
    for (const { hash, projectId, blueprintKey, configRevision } of firsts) {
      if (this.#seenSnapshots.has(hash)) continue;
      this.#seenSnapshots.add(hash);
      const [row] = await db.select().from(runSnapshots).where(eq(runSnapshots.hash, hash));
      if (!row) continue;
      const plain = row.content as RunSnapshot;
      const schemas = await this.#secrecy(blueprintKey ?? "", configRevision + 1);
      const content = { ...plain, config: maskSettings(schemas, plain.config) };
      const sealed = this.#seal(["RUN", projectId ?? "", row.hash], plain, content, row.sealed);
      if (sealed) this.#snapshots.push({ ...row, content, sealed });
    }
  }

  /** The same schemas by which the API masks what dates from that revision. */
  async #secrecy(blueprintKey: string, revision: number): Promise<SettingsSchema[]> {
    if (!this.blueprintKeys.includes(blueprintKey)) return [];
    const all = this.#schemas.get(blueprintKey) ?? secretSchemas(this.store, blueprintKey);
    this.#schemas.set(blueprintKey, all);
    return (await all).flatMap(({ schema, until }) => (until >= revision ? [schema] : []));
  }

  /** The ids of a row's secrets, with the new ones. Null where nothing more has been masked. */
  #seal(ownedBy: string[], plain: object, masked: object, earlier: string[] | null): string[] | null {
    const originals = originalsOf(plain, masked, MASK);
    if (originals.length === 0) return null;
    const owner = ["PAST", ...ownedBy].join(ID_SEPARATOR);
    // A value that stood through many changes of a record is still stored once, also beside one that changed.
    const groups = groupBy(originals, (it) =>
      JSON.stringify(it).length < LARGE_VALUE ? "" : JSON.stringify(it[0]),
    );
    const ids = [...groups.values()].map((group) => {
      const id = this.keyring.idFor(owner, group);
      if (!this.#secrets.has(id)) this.#secrets.set(id, this.keyring.seal({ id, owner }, group));
      return id;
    });
    this.#rows++;
    this.#bytes += JSON.stringify(plain).length;
    return [...(earlier ?? []), ...ids];
  }
}
