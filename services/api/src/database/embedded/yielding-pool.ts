import { setImmediate } from "node:timers/promises";
import pg from "pg";

type OnConnect = Parameters<pg.Pool["connect"]>[0];

/**
 * Lets the event loop turn before each use of a connection. PGlite answers without I/O, so otherwise no
 * socket is read or accepted, and no timer fires, for as long as anyone waits for the database.
 */
export class YieldingPool extends pg.Pool {
  override connect(): Promise<pg.PoolClient>;
  override connect(callback: OnConnect): void;
  override connect(callback?: OnConnect): Promise<pg.PoolClient> | void {
    if (!callback) return super.connect().then((client) => setImmediate(client));
    // The form that `query` uses.
    super.connect((...outcome) => void setImmediate().then(() => callback(...outcome)));
  }
}
