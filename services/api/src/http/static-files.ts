import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";

const ROOT = join(dirname(createRequire(import.meta.url).resolve("@reins/admin-ui/package.json")), "dist");

const CONSOLE_POLICY =
  "default-src 'self'; connect-src 'self' ws: wss:; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'";

const HASHED_NAME = /-[\w-]{8,}\.\w+$/;

/** The console at `/`, and the elements under `/elements/`. Neither holds any data, so neither needs a token. */
export async function staticFiles(app: FastifyInstance): Promise<void> {
  app.addHook("onSend", (request, reply, _payload, done) => {
    const [path = ""] = request.url.split("?");
    const immutable = reply.statusCode < 400 && HASHED_NAME.test(path);
    reply.header("cache-control", immutable ? "public, max-age=31536000, immutable" : "no-cache");
    reply.header("x-content-type-options", "nosniff");
    if (path.startsWith("/elements/")) {
      reply.header("access-control-allow-origin", "*").header("cross-origin-resource-policy", "cross-origin");
    } else {
      reply.header("content-security-policy", CONSOLE_POLICY);
    }
    done();
  });
  await app.register(fastifyStatic, { root: ROOT, preCompressed: true });
}
