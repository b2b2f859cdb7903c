import { open, rm } from "node:fs/promises";
import type { PGlite } from "@electric-sql/pglite";
import { createPgConfig, type PGlitePgConfig } from "@electric-sql/pglite/node-postgres";
import pg from "pg";
import { StorageFailed } from "../failures.ts";
import { openDurablePGlite } from "./durable-pglite.ts";

/** A segment of the write-ahead log, which is made all at once, and some more. */
const ROOM_MB = 20;

/** A start blocks the server for a moment, so one that has failed isn't repeated at once. */
const RESTART_GAP_MS = 10_000;

/** The embedded database, which `recover` starts again after it has crashed. */
export class RestartingPGlite {
  #pglite!: PGlite;
  #config!: PGlitePgConfig;
  #crash: StorageFailed | null = null;
  #mayRestartAt = 0;

  constructor(
    private readonly folder: string,
    private readonly onCrash: (crash: StorageFailed) => void,
  ) {}

  get isRunning(): boolean {
    return this.#crash === null;
  }

  /** For a pool. Each client connects to the instance that is running, and fails at once while none is. */
  clientClass(): typeof pg.Client {
    const current = (): { config: PGlitePgConfig; crash: Error | null } => ({
      config: this.#config,
      crash: this.#crash,
    });
    return class extends pg.Client {
      readonly #crash = current().crash;

      constructor() {
        super(current().config);
        // A crash also fails the query. Unheard, the event would end the process.
        this.on("error", () => undefined);
      }

      override connect(): Promise<pg.Client>;
      override connect(done: (error: Error) => void): void;
      /** A pool only uses the form with a callback. */
      override connect(done: (error: Error) => void = () => undefined): Promise<pg.Client> | void {
        if (this.#crash) process.nextTick(done, this.#crash);
        else super.connect(done);
      }
    };
  }

  async start(): Promise<void> {
    this.#pglite = await openDurablePGlite(this.folder);
    this.#config = this.#connectTo(this.#pglite);
    this.#crash = null;
  }

  /** Rejects while the disk has too little room, or the database can't start. */
  async recover(): Promise<void> {
    await checkRoom(`${this.folder}.room`);
    if (!this.#crash) return;
    if (Date.now() < this.#mayRestartAt) throw this.#crash;
    await this.start().catch((error: unknown) => {
      this.#mayRestartAt = Date.now() + RESTART_GAP_MS;
      if (error instanceof StorageFailed) this.onCrash((this.#crash = error));
      throw error;
    });
  }

  async close(): Promise<void> {
    if (this.isRunning) await this.#pglite.close();
  }

  #connectTo(pglite: PGlite): PGlitePgConfig {
    const config = createPgConfig(pglite);
    const { connection } = config;
    // Drizzle puts its result parsers in a query's `types`, which PGlite would take for parameter types.
    const parse = connection.parse.bind(connection);
    connection.parse = (query: object) => parse({ ...query, types: [] });

    const send = pglite.execProtocolStream.bind(pglite);
    pglite.execProtocolStream = (...message) =>
      send(...message).catch((error: unknown) => {
        if (!(error instanceof StorageFailed)) throw error;
        if (pglite === this.#pglite && this.isRunning) this.onCrash((this.#crash = error));
        // Messages that were queued still fail after their client has gone, and then nobody listens.
        if (connection.listenerCount("error") > 0) connection.emit("error", error);
        return [];
      });
    return config;
  }
}

/** Writes a file, as the free space that a file system reports says nothing of quotas. */
async function checkRoom(path: string): Promise<void> {
  const megabyte = Buffer.alloc(2 ** 20);
  const file = await open(path, "w");
  try {
    await rm(path);
    for (let count = 0; count < ROOM_MB; count++) await file.appendFile(megabyte);
    await file.sync();
  } finally {
    await file.close();
  }
}
