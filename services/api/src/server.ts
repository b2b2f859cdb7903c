import type { AddressInfo } from "node:net";
import type { Problem } from "@reins/agent-defs";
import type { FastifyInstance } from "fastify";
import type { Logger } from "pino";
import { LayerCache } from "./config/layer-cache.ts";
import { StartError } from "./core/errors.ts";
import type { ServerOptions } from "./environment.ts";
import { findAdminToken, saveAdminToken, type AdminToken } from "./features/access/admin-token.ts";
import { Authenticator } from "./features/access/authenticate.ts";
import { countUnreadableSecrets, openKeyring } from "./features/access/secret-keys.ts";
import { LiveCatalog } from "./features/blueprints/live-catalog.ts";
import { createModelSource } from "./features/models/models.ts";
import { startHousekeeping } from "./housekeeping.ts";
import { createApp } from "./http/app.ts";
import { describeFailure } from "./store/failures.ts";
import { openStore } from "./store/store.ts";

export interface RunningServer {
  url: string;
  adminToken: AdminToken;
  agentCount: number;
  catalogProblems: Problem[];
  stop(): Promise<void>;
}

export async function startServer(options: ServerOptions, log: Logger): Promise<RunningServer> {
  const store = await openStore(options, log);
  const keyring = openKeyring(options);
  const catalog = new LiveCatalog({ store, keyring }, options.catalog, log);
  const models = createModelSource(options.models, log);
  const services = { store, keyring, catalog, models, loadLayers: new LayerCache(store).load };
  const adminToken = findAdminToken(options.adminToken, options.dataDir);

  let markReady = (): void => undefined;
  const app = await createApp({
    services,
    authenticator: new Authenticator(store, adminToken.secret),
    ready: new Promise((resolve) => (markReady = resolve)),
    corsOrigins: options.corsOrigins,
    log,
  });

  let stopHousekeeping: (() => Promise<void>) | undefined;
  async function stop(): Promise<void> {
    await app.close();
    await stopHousekeeping?.();
    await catalog.stop();
    await store.database.close();
  }

  try {
    // The port comes first, so that a server that can't have it stores nothing of its catalog.
    const url = await listen(app, options);
    await catalog.start();
    stopHousekeeping = await startHousekeeping(services, log);
    const unreadable = await countUnreadableSecrets(store, keyring);
    if (unreadable > 0)
      log.warn(`REINS_SECRET_KEY lacks the key of ${unreadable} of the stored secrets, which can't be read.`);
    saveAdminToken(adminToken, options.dataDir);
    markReady();
    return { url, adminToken, agentCount: catalog.agentCount, catalogProblems: catalog.problems, stop };
  } catch (error) {
    app.server.closeAllConnections();
    await stop();
    throw error;
  }
}

async function listen(app: FastifyInstance, { host, port }: ServerOptions): Promise<string> {
  try {
    await app.listen({ host, port });
  } catch (error) {
    throw new StartError(
      (error as NodeJS.ErrnoException).code === "EADDRINUSE"
        ? `Port ${port} on ${host} is already in use. Stop what is using it, or set REINS_PORT to another.`
        : `Can't listen on ${host}, port ${port}: ${describeFailure(error)}. Check REINS_HOST and REINS_PORT.`,
    );
  }
  const reachable =
    host === "0.0.0.0" || host === "::" ? "localhost" : host.includes(":") ? `[${host}]` : host;
  return `http://${reachable}:${(app.server.address() as AddressInfo).port}`;
}
