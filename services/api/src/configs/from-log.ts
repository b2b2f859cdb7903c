import DataLoader from "dataloader";
import { sql, type SQL } from "drizzle-orm";
import type { Viewer } from "../core/access.ts";
import { unknownRevision } from "../core/errors.ts";
import { ID_SEPARATOR } from "../core/ids.ts";
import type { Keyring } from "../core/keyring.ts";
import { isOutsideErasedProjects } from "../log/erasing.ts";
import type { Kind } from "../log/kind.ts";
import { openIfPossible } from "../log/sealed.ts";
import type { Store } from "../log/store.ts";
import { changes, commits } from "../log/table.ts";
import { readRecord, wholeRecord } from "../log/whole-record.ts";
import type { Scope } from "./layers.ts";
import { keeping, literal, readParts, type RecordSql } from "./read-parts.ts";
import { loadServed, type ConfigRequest, type Proposed, type ServedLayers } from "./served.ts";

const AS_OF = sql`${sql.placeholder("revision")}::bigint`;

/** One step down an index, however long the record's history is. */
function lastLogged(selected: SQL, { name }: Kind, id: SQL): SQL {
  return sql`(
    select ${selected} from ${changes}
    where record_id = ${id} and kind = ${literal(name)} and revision <= ${AS_OF}
    order by revision desc limit 1
  )`;
}

/** The records as they stood at a revision. A project is the one that had the key then. */
const fromLog = (keyring?: Keyring): RecordSql => ({
  name: "reins_past_parts",
  revision: sql`select ${AS_OF} as revision where ${AS_OF} = 0 or exists (select from ${commits} where revision = ${AS_OF})`,
  projectId: ({ name }, key) => sql`(
    select after ->> 'id' from ${changes}
    where kind = ${literal(name)} and project_key = ${key} and revision <= ${AS_OF}
      and ${isOutsideErasedProjects(sql`changes.project_id`)}
    order by revision desc, after is null limit 1
  )`,
  field: (kind, id, field) => lastLogged(sql`after ->> ${literal(field)}`, kind, id),
  idsIn({ name }, _part, prefix) {
    if (!prefix) return sql`select distinct record_id from ${changes} where kind = ${literal(name)}`;
    const beyond = sql`(left(${prefix}, -1) || chr(${sql.raw(String(ID_SEPARATOR.charCodeAt(0) + 1))}))`;
    // Each step jumps to the next id, over all the log's rows for the last one.
    return sql`
      with recursive steps(last_id) as (
        select ${prefix}
        union all
        select (select min(record_id) from ${changes} where record_id > last_id and record_id < ${beyond})
        from steps where last_id is not null
      )
      select last_id from steps`;
  },
  records: (kind, ids) => sql`
    select record from (
      select ${lastLogged(wholeRecord("after"), kind, sql`wanted_id`)} as record
      from (select distinct wanted_id from unnest(array(${ids})) as wanted_id) wanted offset 0
    ) logged where record is not null`,
  toRecord: (kind, logged) => kind.upgrade(readRecord(logged, openIfPossible(keyring)) as object),
});

type LoadPast = (viewer: Viewer, request: ConfigRequest, proposed?: Proposed) => Promise<ServedLayers>;

/**
 * Loads the layers of requests at one revision, with the trials of that time. Those that are asked for together share their statements. Without
 * a keyring, settings that have become secret since stay masked, and the hash differs.
 */
export function pastLoader({ records }: Store, revision: number, keyring?: Keyring): LoadPast {
  const source = keeping(async (scopes) => {
    const read = await readParts(records, fromLog(keyring), scopes, { revision });
    if (read.revision !== revision) throw unknownRevision(revision);
    return read;
  });
  const reads = new DataLoader<Scope[], null>(
    (asked) => source.read(asked.flat()).then(() => asked.map(() => null)),
    { cache: false },
  );
  const shared = { ...source, read: async (scopes: Scope[]) => void (await reads.load(scopes)) };
  return async (viewer, request, proposed = "TRIAL") =>
    Object.assign(await loadServed(shared, records, request, viewer, proposed), { loggedAt: revision });
}

export function pastLayers(
  store: Store,
  viewer: Viewer,
  request: ConfigRequest,
  revision: number,
  keyring?: Keyring,
): Promise<ServedLayers> {
  return pastLoader(store, revision, keyring)(viewer, request);
}
