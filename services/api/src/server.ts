import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Problem } from "@reins/agent-defs/internal";
import type { FastifyInstance } from "fastify";
import type { Logger } from "pino";
import { LayerCache } from "./configs/layer-cache.ts";
import { StartError } from "./core/errors.ts";
import { describeFailure } from "./database/failures.ts";
import type { ServerOptions } from "./environment.ts";
import { startHousekeeping } from "./housekeeping.ts";
import { closeApp, createApp } from "./http/app.ts";
import { ConfigAnswers } from "./http/config-answers.ts";
import type { Endpoint } from "./http/endpoint.ts";
import { errorsByCode } from "./http/format-error.ts";
import { forgetDocuments } from "./http/operations.ts";
import { addProbes } from "./http/probes.ts";
import { SharedAnswers } from "./http/shared-answers.ts";
import { openStore } from "./log/store.ts";
import { Metrics } from "./metrics.ts";
import { LiveCatalog } from "./modules/blueprints/live-catalog.ts";
import { forgetChangeCounts } from "./modules/history/shown-commit.ts";
import { contents } from "./modules/index.ts";
import { createModelSource } from "./modules/models/models.ts";
import { countUnreadableSecrets, openKeyring } from "./modules/secrets/keys.ts";
import { forgetOpenedSecrets } from "./modules/secrets/service.ts";
import { findAdminToken, saveAdminToken, type AdminToken } from "./modules/tokens/admin-token.ts";
import { Authenticator } from "./modules/tokens/authenticate.ts";

export interface RunningServer {
  url: string;
  adminToken: AdminToken;
  agentCount: number;
  catalogProblems: Problem[];
  /** Resolves once another release has taken over the database, from when this server refuses every request. */
  replaced: Promise<unknown>;
  stop(): Promise<void>;
}

export async function startServer(options: ServerOptions, log: Logger): Promise<RunningServer> {
  const store = await openStore(options, contents, log);
  const replaced = once(store.feed.freshness, "ended");
  const keyring = openKeyring(options);
  const models = createModelSource(options.models, log);
  const catalog = new LiveCatalog({ store, keyring, models }, options.catalog, log);
  const layers = new LayerCache(store);
  const { runRetentionDays } = options;
  const webhooks = { allowed: options.webhookAllow, consoleUrl: "" };
  const services = {
    ...{ store, keyring, catalog, models, runRetentionDays, webhooks },
    hasSignIn: options.signIn !== null,
    loadLayers: layers.load,
  };
  store.feed.onErasure((projectIds) => {
    forgetDocuments();
    forgetChangeCounts(store.db);
    if (projectIds.length > 0) forgetOpenedSecrets(keyring);
  });
  const adminToken = findAdminToken(options.adminToken, options.dataDir);

  let phase: "starting" | "serving" | "stopping" = "starting";
  let markReady = (): void => undefined;
  const audience = { sockets: 0, subscriptions: 0 };
  const sharedAnswers = new SharedAnswers(services, layers, log);
  const answers = new ConfigAnswers(sharedAnswers, layers, store.feed);
  const endpoint: Endpoint = {
    services,
    sharedAnswers,
    authenticator: new Authenticator(store, adminToken.secret),
    ready: new Promise((resolve) => (markReady = resolve)),
    corsOrigins: options.corsOrigins,
    audience,
    log,
  };
  const app = await createApp(endpoint, answers, options.signIn);
  const caches = { answers: answers.counts, layers: layers.counts };
  const metrics = new Metrics(store, { caches, audience, errorsByCode });
  const { database, feed } = store;
  function whyNotReady(onlyReads: boolean): string | null {
    if (phase !== "serving") return phase;
    if (feed.freshness.hasExpired) return "no database";
    // An outage alone doesn't count: it passes by itself, and every server would leave the balancer while it can
    // still answer workers.
    return onlyReads ? null : database.writeHealth.block;
  }
  // A write that was answered with UNAVAILABLE may have reached the disk all the same.
  database.writeHealth.on("recovered", (revision) => feed.advance(revision));
  addProbes(app, whyNotReady, metrics.registry);

  let stopHousekeeping: (() => Promise<void>) | undefined;
  async function close(): Promise<void> {
    await closeApp(app);
    await stopHousekeeping?.();
    await catalog.stop();
    await store.close();
  }

  try {
    // The port comes first, so that a server that can't have it stores nothing of its catalog.
    const url = await listen(app, options);
    webhooks.consoleUrl = options.publicUrl ?? `${url}/`;
    await catalog.start();
    feed.onReset(() => catalog.reload());
    stopHousekeeping = await startHousekeeping(services, log);
    const unreadable = await countUnreadableSecrets(store, keyring);
    if (unreadable > 0)
      log.warn(`REINS_SECRET_KEY lacks the key of ${unreadable} of the stored secrets, which can't be read.`);
    saveAdminToken(adminToken, options.dataDir);
    const stopLogging = metrics.startLogging(log);
    phase = "serving";
    markReady();

    const stop = async (): Promise<void> => {
      phase = "stopping";
      // Load balancers need a while to see /readyz fail.
      await sleep(options.shutdownDelaySeconds * 1000);
      stopLogging();
      await close();
    };
    const { agentCount, problems: catalogProblems } = catalog;
    return { url, adminToken, agentCount, catalogProblems, replaced, stop };
  } catch (error) {
    app.server.closeAllConnections();
    await close();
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
