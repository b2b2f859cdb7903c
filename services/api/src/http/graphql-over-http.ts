import { finished } from "node:stream/promises";
import { fastifyApolloHandler } from "@as-integrations/fastify";
import cors from "@fastify/cors";
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { OperationTypeNode } from "graphql";
import type { Viewer } from "../core/access.ts";
import { ReinsError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { contextFor, type Context } from "../graphql/context.ts";
import { startApollo } from "./apollo.ts";
import { readsOnlyConfigs, type ConfigAnswers } from "./config-answers.ts";
import type { Endpoint } from "./endpoint.ts";
import { readOperation } from "./operations.ts";
import { readRequest, requestText } from "./read-request.ts";
import { refusalOf } from "./refusal.ts";

const PREFLIGHT_CACHE_SECONDS = 7200;
const DISCARD_MS = 1000;

export async function graphqlOverHttp(
  app: FastifyInstance,
  { endpoint, configAnswers }: { endpoint: Endpoint; configAnswers: ConfigAnswers },
): Promise<void> {
  const { services, authenticator, ready, corsOrigins, log } = endpoint;
  const { feed } = services.store;
  const apollo = await startApollo(log);
  app.addHook("onClose", () => apollo.stop());

  await app.register(cors, {
    origin: corsOrigins ?? "*",
    methods: ["GET", "POST"],
    maxAge: PREFLIGHT_CACHE_SECONDS,
  });
  // Kept as text, since a request whose answer is in the cache needn't be parsed.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("application/json", { parseAs: "string" }, (_request, body, done) =>
    done(null, body),
  );
  app.decorateRequest("viewer", null);

  app.setErrorHandler(async (error: FastifyError, request, reply) => {
    if (error.statusCode === 413) await discardBody(request);
    const { status, errors } = refusalOf(error, log);
    if (status === 401) reply.header("www-authenticate", "Bearer");
    reply.code(status);
    return { errors };
  });

  async function execute(request: FastifyRequest, reply: FastifyReply, viewer: Viewer): Promise<unknown> {
    const sent = readRequest(request);
    const operation = readOperation(sent);
    if (operation.definition.operation === OperationTypeNode.SUBSCRIPTION) {
      const message = "Subscribe over a WebSocket at this same URL, with the graphql-transport-ws protocol.";
      throw new ReinsError("BAD_USER_INPUT", message);
    }
    if (readsOnlyConfigs(operation)) {
      const { status, body } = await configAnswers.answer(viewer, requestText(request), operation);
      reply.code(status).type(mediaType(request));
      return body;
    }
    if (request.method === "POST") request.body = sent;
    const context = contextFor(services, viewer);
    const handle = fastifyApolloHandler<Context>(apollo, { context: () => Promise.resolve(context) });
    return context.budget.guard(() => handle.call(app, request, reply));
  }

  app.route({
    method: ["GET", "POST"],
    url: "/graphql",
    bodyLimit: LIMITS.requestBytes,
    // Before the body is read, so that a stranger can't make the server parse anything.
    async onRequest(request, reply) {
      reply.header("cache-control", "no-store");
      request.setDecorator("viewer", await authenticator.authenticate(request.headers.authorization));
      await ready;
    },
    async handler(request, reply) {
      const viewer = request.getDecorator<Viewer>("viewer");
      const kept = feed.isCaughtUp ? configAnswers.find(viewer, requestText(request)) : undefined;
      if (!kept) return execute(request, reply, viewer);
      reply.type(mediaType(request));
      return kept;
    },
  });
}

/** The connection is closed after the refusal, and a client that is still sending would then never read it. */
async function discardBody({ raw }: FastifyRequest): Promise<void> {
  await finished(raw.resume(), { signal: AbortSignal.timeout(DISCARD_MS) }).catch(() => undefined);
}

function mediaType({ headers: { accept } }: FastifyRequest): string {
  return accept?.startsWith("application/graphql-response+json")
    ? "application/graphql-response+json; charset=utf-8"
    : "application/json; charset=utf-8";
}
