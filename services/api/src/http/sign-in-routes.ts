import type { FastifyError, FastifyInstance, FastifyRequest } from "fastify";
import { ReinsError } from "../core/errors.ts";
import { SignInFlow } from "../modules/sign-in/flow.ts";
import type { SignInOptions } from "../modules/sign-in/options.ts";
import { signIn } from "../modules/sign-in/service.ts";
import type { Endpoint } from "./endpoint.ts";
import { formatError } from "./format-error.ts";

const HEADERS = {
  "cache-control": "no-store",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
};

const STATUSES: Record<string, number> = { BAD_USER_INPUT: 400, UNAUTHENTICATED: 400, UNAVAILABLE: 503 };

const BODY_NEEDED = 'Send JSON with the texts "code" and "verifier".';

/** The routes under `/auth`. No address is ever made from a request's Host or X-Forwarded headers. */
export function signInRoutes(
  app: FastifyInstance,
  { endpoint, options }: { endpoint: Endpoint; options: SignInOptions | null },
  done: () => void,
): void {
  app.addHook("onRequest", async (_request, reply) => {
    reply.headers(HEADERS);
    await endpoint.ready;
  });
  app.get("/auth/methods", () => (options ? { oidc: true, publicUrl: options.publicUrl } : { oidc: false }));
  if (options) addFlow(app, endpoint, options);
  done();
}

function addFlow(app: FastifyInstance, { services, ready, log }: Endpoint, options: SignInOptions): void {
  const flow = new SignInFlow(options, services, log);
  void ready.then(() => flow.checkSettings());

  app.get("/auth/start", async (request, reply) => {
    const query = queryOf(request);
    return reply.redirect(
      await flow.start(
        query.get("challenge") ?? "",
        query.get("return_to") ?? "",
        query.get("prompt") === "login",
      ),
    );
  });

  app.get("/auth/callback", async (request, reply) => reply.redirect(await flow.finish(queryOf(request))));

  app.post("/auth/token", { bodyLimit: 1024 }, ({ body }) => {
    const { code, verifier } = (body ?? {}) as Record<string, unknown>;
    if (typeof code === "string" && typeof verifier === "string") return signIn(services, code, verifier);
    throw new ReinsError("BAD_USER_INPUT", BODY_NEEDED);
  });

  app.setErrorHandler((error: FastifyError, request, reply) => {
    // Fastify's own refusals of a body bring a status.
    const cause = error.statusCode ? new ReinsError("BAD_USER_INPUT", BODY_NEEDED) : error;
    const { message, extensions } = formatError(cause, log);
    const code = String(extensions?.code);
    if (code in STATUSES) flow.logFailure(message);
    reply.code(STATUSES[code] ?? 500);
    // A program sends the POST. A person reads the others, as plain text.
    return request.method === "POST" ? { error: code, message } : `${message}\n`;
  });
}

function queryOf({ url }: FastifyRequest): URLSearchParams {
  return new URLSearchParams(/\?.*/s.exec(url)?.[0]);
}
