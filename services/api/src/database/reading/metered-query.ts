import { Socket } from "node:net";
import pg, { type Connection, type FieldDef, type PoolClient, type QueryConfig, type QueryResult } from "pg";
import { LoadRefused, type LoadBudget } from "../../core/budget/load-budget.ts";
import { memorySize } from "../../core/budget/memory-size.ts";

// `pg` gathers all of a statement's rows before it shows any. To stop sooner, these classes take the messages
// that it hands to a query, as pg-cursor does. That relies on internals of `pg`, and the tests of writes and of
// this file fail if they move.

const ROWS_IN_A_PORTION = 32;
const ROWS_IN_A_ROUND_TRIP = 256;

interface Handlers {
  submit(connection: Connection): void;
  name?: string;
  _result: QueryResult;
  _rowMode?: "array";
  requiresPreparation(): boolean;
  hasBeenParsed(connection: Connection): unknown;
  prepare(connection: Connection): void;
  handleRowDescription(message: { fields: FieldDef[] }): void;
  handleDataRow(message: { fields: (string | null)[] }): void;
  handleCommandComplete(message: object): void;
  handleError(error: Error, connection: Connection): void;
  handleReadyForQuery(connection: Connection): void;
}

type Done = (error: Error | null, result: QueryResult) => void;

const Query = pg.Query as unknown as new (config: QueryConfig, values: unknown[], done: Done) => Handlers;

class MeteredQuery extends Query {
  isCutShort = false;

  constructor(
    protected readonly client: pg.Client,
    protected readonly budget: LoadBudget,
    ...query: ConstructorParameters<typeof Query>
  ) {
    super(...query);
  }

  protected get connection(): Connection {
    return this.client.connection;
  }

  /** `pg` builds an object of the columns' names for each statement, which is slow, and unused for rows as arrays. */
  override handleRowDescription(message: { fields: FieldDef[] }): void {
    if (this._rowMode === "array") for (const field of message.fields) field.name = "";
    super.handleRowDescription(message);
  }

  override handleDataRow(message: { fields: (string | null)[] }): void {
    if (this.isCutShort) return;
    let bytes = 0;
    for (const field of message.fields) if (field !== null) bytes += memorySize(field);
    this.budget.spend(bytes);
    if (!this.budget.isRefused) return super.handleDataRow(message);
    this.isCutShort = true;
    this._result.rows = [];
    this.stop();
  }

  /** PostgreSQL would go on sending, perhaps for minutes. */
  protected stop(): void {
    this.connection.stream.destroy();
  }
}

/** Can take a command along, which then runs first, in the same round trip and the same transaction. */
class PostgresQuery extends MeteredQuery {
  #ahead: string | undefined;

  /** Not before a named query is prepared, since `pg` would take the command's "parsed" for the query's. */
  takeAlong(command: string): boolean {
    if (!this.name || this.hasBeenParsed(this.connection)) this.#ahead = command;
    return this.#ahead !== undefined;
  }

  override requiresPreparation(): boolean {
    return this.#ahead !== undefined || super.requiresPreparation();
  }

  override prepare(connection: Connection): void {
    if (this.#ahead !== undefined) {
      connection.parse({ name: "", text: this.#ahead, types: [] }, true);
      connection.bind({}, true);
      connection.execute({}, true);
    }
    super.prepare(connection);
  }

  override handleCommandComplete(message: object): void {
    if (this.#ahead === undefined) super.handleCommandComplete(message);
    this.#ahead = undefined;
  }
}

/**
 * Other writes may share the connection, so it reads a portion at a time, and stops by not asking for the next. In a
 * transaction a portal outlasts Sync, so few rows take one round trip.
 */
class TransactionQuery extends PostgresQuery {
  #hasMore = false;

  override requiresPreparation(): boolean {
    return true;
  }

  protected override stop(): void {}

  override submit(connection: Connection): void {
    return this.#hasMore ? this._getRows() : super.submit(connection);
  }

  _getRows(): void {
    this.#hasMore = false;
    this.connection.execute({ rows: String(ROWS_IN_A_ROUND_TRIP) }, false);
    this.connection.sync();
  }

  handlePortalSuspended(): void {
    this.#hasMore = true;
  }

  override handleReadyForQuery(connection: Connection): void {
    if (this.#hasMore && this.budget.isRefused) this.isCutShort = true;
    if (this.#hasMore && !this.isCutShort) this.client.query(this);
    else super.handleReadyForQuery(connection);
  }
}

/** The embedded database runs a statement to its end before it hands over a row, unless asked for a portion. */
class EmbeddedQuery extends MeteredQuery {
  #isEnded = false;

  override requiresPreparation(): boolean {
    return true;
  }

  protected override stop(): void {}

  _getRows(): void {
    const execute = (): void => this.connection.execute({ rows: String(ROWS_IN_A_PORTION) }, false);
    // It answers without I/O, so a large load would otherwise keep everyone waiting.
    if (this.budget.isLarge) setImmediate(execute);
    else execute();
  }

  handlePortalSuspended(): void {
    if (this.isCutShort) this.#end();
    else this._getRows();
  }

  override handleCommandComplete(message: object): void {
    super.handleCommandComplete(message);
    this.#end();
  }

  override handleError(error: Error, connection: Connection): void {
    this.#end();
    super.handleError(error, connection);
  }

  #end(): void {
    if (!this.#isEnded) this.connection.sync();
    this.#isEnded = true;
  }
}

interface Options {
  inTransaction?: boolean;
  /** A command without rows to run first, if possible in the same round trip. */
  after?: string;
}

/** Charges the time, and each row as it arrives, to the budget. One that is refused ends the statement. */
export function meteredQuery(
  client: PoolClient,
  budget: LoadBudget,
  config: QueryConfig,
  values: unknown[] = [],
  { inTransaction, after }: Options = {},
): Promise<QueryResult> {
  const isEmbedded = !((client as pg.Client).connection.stream instanceof Socket);
  const Kind = isEmbedded ? EmbeddedQuery : inTransaction ? TransactionQuery : PostgresQuery;
  return budget.timed(
    () =>
      new Promise((resolve, reject) => {
        const query: MeteredQuery = new Kind(client, budget, config, values, (error, result) => {
          if (query.isCutShort) reject(new LoadRefused());
          else if (error) reject(error);
          else resolve(result);
        });
        function send(): void {
          if (budget.isRefused) reject(new LoadRefused());
          else client.query(query);
        }
        if (after === undefined || (query instanceof PostgresQuery && query.takeAlong(after)))
          client.query(query);
        else client.query(after).then(send, reject);
      }),
  );
}
