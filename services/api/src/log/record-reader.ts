import { and, getTableColumns, getTableName, sql, type SQL } from "drizzle-orm";
import type { Definition } from "../core/definition.ts";
import type { AnyRecord, RecordKind, Records } from "../core/records.ts";
import type { Db, ReadDb } from "../database/database.ts";
import { preparedByShape, type Statement } from "../database/prepared.ts";
import { batched } from "../database/reading/batched.ts";
import { TOTAL } from "../database/reading/per-project.ts";
import { sharedReads } from "../database/reading/shared-reads.ts";
import { definitionsIn, type Content, type DefinitionCache } from "./definitions.ts";
import { isOutsideErasedProjects } from "./erasing.ts";
import { anyOf, Search, type Filter } from "./filter.ts";
import { recordOf, type Change, type Kind } from "./kind.ts";
import type { Kinds } from "./kinds.ts";
import type { Store } from "./store.ts";

export type Filters<Name extends RecordKind> = Filter<Records[Name]> | Filter<Records[Name]>[];

type Source = Pick<Kind, "name" | "table" | "scope" | "isNotErased">;

const selectWhere = preparedByShape<object[]>();
const countWhere = preparedByShape<{ total: number }[]>();

const lookups = new Map<RecordKind, (db: ReadDb, id: string) => Promise<object | null>>();
const sharedSearches = new Map<string, (db: ReadDb, search: Search) => Promise<object[]>>();

/** Reads stored records of any kind. A change set is the same reader with its own changes laid over. */
export class RecordReader {
  readonly kinds: Kinds;
  readonly #definitions: DefinitionCache;
  /** The records that `beneath` leaves, by kind and id. */
  readonly #laidOver = new Map<RecordKind, Map<string, AnyRecord | null>>();

  constructor(
    { kinds, definitions }: Pick<Store, "kinds" | "definitions">,
    /** For the tables that hold no records, such as the log. */
    readonly db: ReadDb,
    /** What a write brings, whether or not it is stored yet. */
    readonly content: Content = new Map(),
    /** Changes to read as if they were stored, such as those of the proposal that is being written into. */
    readonly beneath: Change[] = [],
  ) {
    this.kinds = kinds;
    this.#definitions = definitions;
    for (const change of beneath) {
      const ofKind = this.#laidOver.get(change.kind) ?? new Map<string, AnyRecord | null>();
      this.#laidOver.set(change.kind, ofKind.set(recordOf<AnyRecord>(change).id, change.after));
    }
  }

  /** Lookups in the same tick share one statement. */
  find<Name extends RecordKind>(kind: Name, id: string): Promise<Records[Name] | null> {
    const laid = this.#laidOver.get(kind)?.get(id);
    if (laid !== undefined) return Promise.resolve(laid as Records[Name] | null);
    const source = this.kinds.get<RecordKind>(kind);
    const lookUp =
      lookups.get(kind) ??
      batched(
        (db, ids: string[]) => select(db, source, new Search({ id: anyOf(ids) })),
        (record) => (record as AnyRecord).id,
      );
    lookups.set(kind, lookUp);
    return lookUp(this.db, id) as Promise<Records[Name] | null>;
  }

  /** In no order. */
  findAll<Name extends RecordKind>(
    kind: Name,
    filter: Filters<Name>,
    limit?: number,
  ): Promise<Records[Name][]> {
    return this.select(kind, new Search(filter), [], limit);
  }

  /** Each of these versions that exists, by its `versionAddress`. */
  async definitions(versions: readonly string[]): Promise<Map<string, Definition>> {
    const found = await this.#definitions.getAll(this.db, versions);
    for (const brought of definitionsIn(this.content))
      if (versions.includes(brought.version) && !found.has(brought.version))
        found.set(brought.version, brought);
    return found;
  }

  async definition(version: string): Promise<Definition | null> {
    return (await this.definitions([version])).get(version) ?? null;
  }

  protected isLaidOver(kind: RecordKind, id: string): boolean {
    return this.#laidOver.get(kind)?.has(id) ?? false;
  }

  protected async select<Name extends RecordKind>(
    kind: Name,
    search: Search,
    except: string[],
    limit?: number,
  ): Promise<Records[Name][]> {
    const { hidden, found } = this.#searchLaidOver(kind, search, except);
    const source = this.kinds.get<RecordKind>(kind);
    const stored = await (search.canShare && hidden.length === 0
      ? selectShared(this.db, source, search)
      : select(this.db, source, search, hidden, limit));
    return (found.length > 0 ? [...stored, ...found] : stored) as Records[Name][];
  }

  protected async countStored(kind: RecordKind, search: Search, except: string[]): Promise<number> {
    const source = this.kinds.get(kind);
    const { hidden, found } = this.#searchLaidOver(kind, search, except);
    const { shape, where, values } = statementFor(source, search, hidden);
    const build = (db: Db): Statement<{ total: number }[]> =>
      db.select(TOTAL).from(source.table).where(where());
    const [row] = await countWhere(this.db, shape, build, values);
    return (row?.total ?? 0) + found.length;
  }

  /** The ids to leave out of the table's records, and the matching records that take their place. */
  #searchLaidOver(
    kind: RecordKind,
    search: Search,
    except: string[],
  ): { hidden: string[]; found: AnyRecord[] } {
    const laid = this.#laidOver.get(kind);
    if (!laid) return { hidden: except, found: [] };
    const unwanted = new Set(except);
    const found = [...laid.values()].filter(
      (record): record is AnyRecord => record !== null && !unwanted.has(record.id) && search.matches(record),
    );
    return { hidden: [...except, ...laid.keys()], found };
  }
}

function select(
  db: ReadDb,
  source: Source,
  search: Search,
  except: string[] = [],
  limit?: number,
): Promise<object[]> {
  const { shape, where, values } = statementFor(source, search, except, limit);
  function build(on: Db): Statement<object[]> {
    const all = on.select().from(source.table).where(where());
    return limit === undefined ? all : all.limit(sql.placeholder("limit"));
  }
  return selectWhere(db, shape, build, values);
}

function selectShared(db: ReadDb, source: Source, search: Search): Promise<object[]> {
  const shape = `${source.name} ${search.shape}`;
  const shared =
    sharedSearches.get(shape) ??
    sharedReads(async (on, searches: Search[]) => {
      const found = await select(on, source, Search.covering(searches));
      return searches.map((each) => found.filter((record) => each.matches(record)));
    });
  sharedSearches.set(shape, shared);
  return shared(db, search);
}

function statementFor(
  source: Source,
  search: Search,
  except: string[],
  limit?: number,
): { shape: string; where: () => SQL | undefined; values: Record<string, unknown> } {
  const { table } = source;
  return {
    shape: `${getTableName(table)} ${search.shape} ${except.length > 0} ${limit === undefined}`,
    // As a subquery the ids are hashed. As an array, each row would be compared with each of them.
    where: () =>
      and(
        search.toSql(table),
        notErased(source),
        except.length > 0
          ? sql`${table.id} not in (select unnest(${sql.placeholder("except")}::text[]))`
          : undefined,
      ),
    values: { except, limit, ...search.values },
  };
}

export function notErased({ name, table, scope, isNotErased }: Source): SQL | undefined {
  // A project's own row goes in the commit that erases it.
  const projectId = name !== "PROJECT" && scope.projectId && getTableColumns(table)[scope.projectId];
  return isNotErased ?? (projectId ? isOutsideErasedProjects(projectId) : undefined);
}
