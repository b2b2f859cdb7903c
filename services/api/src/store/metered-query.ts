import { Socket } from "node:net";
import pg, { type Connection, type PoolClient, type QueryConfig, type QueryResult } from "pg";
import { LoadRefused, type LoadBudget } from "../core/load-budget.ts";
import { memorySize } from "../core/memory-size.ts";

// `pg` gathers all of a statement's rows before it shows any. To stop sooner, these classes take the messages
// that it hands to a query, as pg-cursor does.

const ROWS_IN_A_PORTION = 64;

interface Handlers extends pg.Submittable {
  requiresPreparation(): boolean;
  handleDataRow(message: { fields: (string | null)[] }): void;
  handleCommandComplete(message: object): void;
  handleError(error: Error, connection: Connection): void;
}

type Done = (error: Error | null, result: QueryResult) => void;

const Query = pg.Query as unknown as new (config: QueryConfig, values: unknown[], done: Done) => Handlers;

class MeteredQuery extends Query {
  isCutShort = false;

  constructor(
    protected readonly connection: Connection,
    private readonly budget: LoadBudget,
    ...query: ConstructorParameters<typeof Query>
  ) {
    super(...query);
  }

  override handleDataRow(message: { fields: (string | null)[] }): void {
    if (this.isCutShort) return;
    let bytes = 0;
    for (const field of message.fields) if (field !== null) bytes += memorySize(field);
    this.budget.spend(bytes);
    if (!this.budget.isRefused) return super.handleDataRow(message);
    this.isCutShort = true;
    // PostgreSQL would go on sending, perhaps for minutes.
    if (this.connection.stream instanceof Socket) this.connection.stream.destroy();
  }
}

/** The embedded database runs a statement to its end before it hands over a row, unless asked for a portion. */
class PortionedQuery extends MeteredQuery {
  #isEnded = false;

  _getRows(): void {
    this.connection.execute({ rows: String(ROWS_IN_A_PORTION) }, false);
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

  override requiresPreparation(): boolean {
    return true;
  }

  #end(): void {
    if (!this.#isEnded) this.connection.sync();
    this.#isEnded = true;
  }
}

/** Charges each row to the budget as it arrives. One that is refused ends the statement, and closes a socket. */
export function meteredQuery(
  client: PoolClient,
  budget: LoadBudget,
  config: QueryConfig,
  values: unknown[] = [],
): Promise<QueryResult> {
  const { connection } = client as pg.Client;
  const Kind = connection.stream instanceof Socket ? MeteredQuery : PortionedQuery;
  return new Promise((resolve, reject) => {
    const query: MeteredQuery = new Kind(connection, budget, config, values, (error, result) => {
      if (query.isCutShort) reject(new LoadRefused());
      else if (error) reject(error);
      else resolve(result);
    });
    client.query(query);
  });
}
