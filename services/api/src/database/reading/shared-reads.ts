import DataLoader from "dataloader";
import { LoadBudget } from "../../core/budget/load-budget.ts";
import type { ReadDb } from "../database.ts";
import { Reader } from "./reader.ts";

const SHARED_BYTES = 16 * 1024 * 1024;
/** Caps the connections that one batch may take, so other requests still get one. */
const REPEATS_AT_ONCE = 4;

/** What one caller wants of a shared statement. */
interface Ask<Key> {
  db: ReadDb;
  key: Key;
}

/** Gives a value for each key, in order. */
type Read<Key, Value> = (db: ReadDb, keys: Key[]) => Promise<Value[]>;

/**
 * Gathers what is asked in one tick into one read. Outside a transaction that is for any number of callers, if
 * they have one pace: no tenant waits for another's statement, or pays for it.
 */
export function sharedReads<Key, Value>(
  read: Read<Key, Value>,
  options?: Pick<DataLoader.Options<Key, Value>, "maxBatchSize" | "batchScheduleFn">,
): (db: ReadDb, key: Key) => Promise<Value> {
  const loaders = new WeakMap<object, DataLoader<Ask<Key>, Value | Promise<Value>>>();
  return (db, key) => {
    const reader = Reader.of(db);
    const source = reader?.caller.account.pace ?? db;
    const loader =
      loaders.get(source) ??
      new DataLoader(
        (asks: readonly Ask<Key>[]) => {
          // Even without a cache, a DataLoader holds on to all of its last batch.
          loaders.delete(source);
          return readTogether(asks, read);
        },
        { cache: false, ...options },
      );
    loaders.set(source, loader);
    const loaded = loader.load({ db, key }) as Promise<Value>;
    const checked = reader?.checkToken();
    const value = checked ? Promise.all([loaded, checked]).then(([found]) => found) : loaded;
    return reader?.budget?.unlessRefused(value) ?? value;
  };
}

/**
 * Callers share one statement while it is small. Once it isn't, each reads on its own budget, so that only
 * the one who asked for too much is refused.
 */
async function readTogether<Key, Value>(
  asks: readonly Ask<Key>[],
  read: Read<Key, Value>,
): Promise<(Value | Promise<Value>)[]> {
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

  const shared = new LoadBudget(reader.caller.account, SHARED_BYTES);
  try {
    const values = await read(reader.withoutTokenCheck(shared).db, keys).finally(() => shared.release());
    for (const caller of callers.keys()) {
      if (caller instanceof LoadBudget) caller.spend(Math.ceil(shared.bytes / callers.size));
    }
    return values;
  } catch (error) {
    if (!shared.isRefused) throw error;
  }

  const answers = new Map<Ask<Key>, Promise<Value>>();
  const lanes: Promise<unknown>[] = [];
  for (const own of callers.values()) {
    const turn = lanes.length < REPEATS_AT_ONCE ? undefined : lanes.shift();
    const values = readAfter(turn, own, read);
    lanes.push(values.then(ignore, ignore));
    own.forEach((ask, index) => answers.set(ask, itemOf(values, index)));
  }
  return asks.map((ask) => answers.get(ask) as Promise<Value>);
}

// As closures, these would hold every caller's answer until the last had come.

function ignore(): void {}

async function readAfter<Key, Value>(
  turn: Promise<unknown> | undefined,
  asks: Ask<Key>[],
  read: Read<Key, Value>,
): Promise<(Value | Promise<Value>)[]> {
  await turn;
  return readTogether(asks, read);
}

async function itemOf<Value>(values: Promise<(Value | Promise<Value>)[]>, index: number): Promise<Value> {
  return (await values)[index] as Value;
}
