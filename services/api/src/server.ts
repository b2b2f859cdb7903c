import type { AddressInfo } from "node:net";
import type { Problem } from "@reins/agent-defs";
import type { FastifyInstance } from "fastify";
import type { Logger } from "pino";
import { createLayerLoader } from "./config/layers.ts";
import { StartError } from "./core/errors.ts";
import type { ServerOptions } from "./environment.ts";
import { findAdminToken, saveAdminToken, type AdminToken } from "./features/access/admin-token.ts";
import { authenticator } from "./features/access/authenticate.ts";
import { LiveCatalog } from "./features/blueprints/live-catalog.ts";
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
  const catalog = new LiveCatalog(store, options.catalog, log);
  const adminToken = findAdminToken(options.adminToken, options.dataDir);

  let markReady = (): void => undefined;
  const app = await createApp({
    services: {
      store,
      loadLayers: createLayerLoader(store.db),
      models: options.models,
      catalogProblems: () => catalog.problems,
    },
    authenticate: authenticator(adminToken.secret),
    ready: new Promise((resolve) => (markReady = resolve)),
    corsOrigins: options.corsOrigins,
    log,
  });

  async function stop(): Promise<void> {
    await app.close();
    await catalog.stop();
    await store.database.close();
  }

  try {
    // The port comes first, so that a server that can't have it stores nothing of its catalog.
    const url = await listen(app, options);
    await catalog.start();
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
