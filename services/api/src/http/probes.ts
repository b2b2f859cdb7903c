import type { FastifyInstance } from "fastify";
import type { Registry } from "prom-client";

/** The routes for load balancers and monitoring. `whyNotReady` gives null while the server should get traffic. */
export function addProbes(app: FastifyInstance, whyNotReady: () => string | null, registry: Registry): void {
  app.get("/healthz", () => "ok\n");
  app.get("/readyz", (_request, reply) => {
    const reason = whyNotReady();
    reply.code(reason === null ? 200 : 503);
    return `${reason ?? "ok"}\n`;
  });
  app.get("/metrics", (_request, reply) => {
    reply.type(registry.contentType);
    return registry.metrics();
  });
}
