import DataLoader from "dataloader";
import { LoadBudget } from "../core/load-budget.ts";
import type { Db } from "./database.ts";
import { oncePerSource, Reader } from "./reader.ts";

const SHARED_BYTES = 16 * 1024 * 1024;

/** What one caller wants of a shared statement. */
interface Ask<Key> {
  db: Db;
  key: Key;
}

/** Gives a value for each key, in order. */
type Read<Key, Value> = (db: Db, keys: Key[]) => Promise<Value[]>;

/** Gathers what is asked in one tick, outside a transaction by any number of callers, into one read. */
export function sharedReads<Key, Value>(
  read: Read<Key, Value>,
  options?: Pick<DataLoader.Options<Key, Value>, "maxBatchSize" | "batchScheduleFn">,
): (db: Db, key: Key) => Promise<Value> {
  const gatheringOn = oncePerSource((): { loader?: DataLoader<Ask<Key>, Value> } => ({}));
  return (db, key) => {
    const gathering = gatheringOn(db);
    gathering.loader ??= new DataLoader(
      (asks) => {
        // Even without a cache, a DataLoader holds on to all of its last batch.
        gathering.loader = undefined;
        return readTogether(asks, read);
      },
      { cache: false, ...options },
    );
    return gathering.loader.load({ db, key });
  };
}

/**
 * Callers share one statement while it is small. Once it isn't, each reads on its own budget, so that only
 * the one who asked for too much is refused.
 */
async function readTogether<Key, Value>(
  asks: readonly Ask<Key>[],
  read: Read<Key, Value>,
): Promise<(Value | Error)[]> {
  const keys = asks.map(({ key }) => key);
  const { db } = asks[0] as Ask<Key>;
  const reader = Reader.of(db);
  if (!reader) return read(db, keys);
  // Subscriptions have no budget, and each is a caller of its own.
  const callerOf = (ask: Ask<Key>): object => Reader.of(ask.db)?.budget ?? ask;
  const callers = new Map<object, Ask<Key>[]>();
  for (const ask of asks) {
    const own = callers.get(callerOf(ask));
    if (own) own.push(ask);
    else callers.set(callerOf(ask), [ask]);
  }
  if (callers.size === 1) return read(db, keys);

  const shared = new LoadBudget(undefined, SHARED_BYTES);
  try {
    const values = await read(new Reader(reader.pool, shared).db, keys).finally(() => shared.release());
    for (const caller of callers.keys()) {
      if (caller instanceof LoadBudget) caller.spend(shared.bytes / callers.size);
    }
    return values;
  } catch (error) {
    if (!shared.isRefused) throw error;
  }

  const answers = new Map<Ask<Key>, Value | Error>();
  await Promise.all(
    [...callers.values()].map((own) =>
      readTogether(own, read).then(
        (values) => own.forEach((ask, index) => answers.set(ask, values[index] as Value)),
        (error: Error) => own.forEach((ask) => answers.set(ask, error)),
      ),
    ),
  );
  return asks.map((ask) => answers.get(ask) as Value | Error);
}
