import type { FastifyInstance } from "fastify";
import type { Registry } from "prom-client";

/** Gives null while the server should get traffic: all of it, or with `onlyReads` that which its caches answer. */
export type WhyNotReady = (onlyReads: boolean) => string | null;

/** The routes for load balancers and monitoring. */
export function addProbes(app: FastifyInstance, whyNotReady: WhyNotReady, registry: Registry): void {
  app.get("/healthz", () => "ok\n");
  app.get("/readyz", (request, reply) => {
    const reason = whyNotReady((request.query as { for?: unknown }).for === "reads");
    reply.code(reason === null ? 200 : 503);
    return `${reason ?? "ok"}\n`;
  });
  app.get("/metrics", (_request, reply) => {
    reply.type(registry.contentType);
    return registry.metrics();
  });
}
