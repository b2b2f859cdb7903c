import { unescape } from "node:querystring";
import { finished } from "node:stream/promises";
import cors from "@fastify/cors";
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { OperationTypeNode } from "graphql";
import { CallerLeft } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { contextFor, type Asker } from "../graphql/context.ts";
import { withinBudget } from "./answer.ts";
import { startApollo } from "./apollo.ts";
import { readsOnlyConfigs, type ConfigAnswers, type Serialised } from "./config-answers.ts";
import type { Endpoint } from "./endpoint.ts";
import { Exchange } from "./exchange.ts";
import { mediaTypeFor } from "./media-type.ts";
import { readOperation, type Operation } from "./operations.ts";
import { NOT_PERSISTED, PersistedQueries } from "./persisted-queries.ts";
import { MalformedRequest, readRequest, requestText } from "./read-request.ts";
import { refusalOf, statusWithoutData } from "./refusal.ts";

const METHODS = ["GET", "POST"];
const PREFLIGHT_CACHE_SECONDS = 7200;
const DISCARD_MS = 1000;

export async function graphqlOverHttp(
  app: FastifyInstance,
  { endpoint, configAnswers }: { endpoint: Endpoint; configAnswers: ConfigAnswers },
): Promise<void> {
  const { services, authenticator, ready, corsOrigins, log } = endpoint;
  const { feed } = services.store;
  const persisted = new PersistedQueries();
  feed.onErasure(() => persisted.clear());
  const apollo = await startApollo(log);
  app.addHook("onClose", () => apollo.stop());

  await app.register(cors, {
    origin: corsOrigins ?? "*",
    methods: METHODS,
    maxAge: PREFLIGHT_CACHE_SECONDS,
  });
  // A page of another site can make a browser send a form, but neither JSON nor the token's header.
  app.removeAllContentTypeParsers();
  // Kept as text, since a request whose answer is in the cache needn't be parsed.
  app.addContentTypeParser("application/json", { parseAs: "string" }, (_request, body, done) =>
    done(null, body),
  );
  app.decorateRequest("exchange", null);

  app.setErrorHandler(async (error: FastifyError, request, reply) => {
    const mediaType = mediaTypeFor(request.headers.accept);
    const { status, headers = {}, body } = refusalOf(error, mediaType, log);
    if (!request.raw.complete && status !== 401) await discardBody(request);
    reply.code(status).headers(headers).type(mediaType);
    return body;
  });

  /** A token may end while its request's body is on the way, or while that waits for its turn. */
  async function checkStillValid({ headers: { authorization } }: FastifyRequest): Promise<void> {
    if (!authenticator.recognise(authorization)) await authenticator.authenticate(authorization);
  }

  async function answer(
    request: FastifyRequest,
    reply: FastifyReply,
    exchange: Exchange,
  ): Promise<Serialised> {
    const { asker } = exchange;
    await checkStillValid(request);
    const text = requestText(request);
    exchange.holdParsed(request.method === "POST" ? text : unescape(text));
    const sent = readRequest(request);
    const query = persisted.queryOf(asker.viewer, sent);
    // With the status 200 under either content type, as some clients look no further at any other.
    if (query === undefined) return { hasData: true, body: Buffer.from(JSON.stringify(NOT_PERSISTED)) };
    const operation = readOperation({ ...sent, query });
    exchange.holdOperation(operation);
    checkMethod(operation, request, reply);
    return readsOnlyConfigs(operation)
      ? configAnswers.answer(asker, text, operation)
      : execute(operation, asker, reply);
  }

  async function execute(operation: Operation, asker: Asker, { raw }: FastifyReply): Promise<Serialised> {
    const { query, operationName, variableValues: variables, definition } = operation;
    const contextValue = contextFor(services, asker);
    if (definition.operation === OperationTypeNode.QUERY) {
      if (asker.hasLeft?.()) throw new CallerLeft();
      raw.once("close", () => raw.writableEnded || contextValue.budget.load.refuse(new CallerLeft()));
    }
    const { body } = await withinBudget(operation, contextValue, () =>
      apollo.executeOperation({ query, operationName, variables }, { contextValue }),
    );
    const { errors, data } = body.kind === "single" ? body.singleResult : body.initialResult;
    return { hasData: data !== undefined, body: Buffer.from(JSON.stringify({ errors, data })) };
  }

  app.route({
    method: METHODS,
    url: "/graphql",
    bodyLimit: LIMITS.requestBytes,
    // Before the body is read, so that a stranger can't make the server hold or parse anything.
    async onRequest(request, reply) {
      reply.header("cache-control", "no-store");
      const viewer = await authenticator.authenticate(request.headers.authorization);
      await ready;
      const exchange = new Exchange(endpoint, viewer, reply.raw);
      request.setDecorator("exchange", exchange);
      const length = Number(request.headers["content-length"] ?? 0);
      // A longer body is refused unread.
      exchange.holdRequest(length <= LIMITS.requestBytes ? length : 0);
    },
    preParsing(request, _reply, body, done) {
      const isChunked = request.headers["transfer-encoding"] !== undefined;
      done(null, isChunked ? request.getDecorator<Exchange>("exchange").holdAsItComes(body) : body);
    },
    async handler(request, reply) {
      const exchange = request.getDecorator<Exchange>("exchange");
      const mediaType = mediaTypeFor(request.headers.accept);
      reply.type(mediaType);
      await checkStillValid(request);
      const kept = feed.isCaughtUp && configAnswers.find(exchange.asker.viewer, requestText(request));
      if (kept) {
        exchange.hold(kept.length);
        return kept;
      }
      const { hasData, body } = await exchange.inTurn(() => answer(request, reply, exchange));
      reply.code(hasData ? 200 : statusWithoutData(mediaType));
      return body;
    },
  });

  app.route({
    method: app.supportedMethods.filter((method) => ![...METHODS, "HEAD", "OPTIONS"].includes(method)),
    url: "/graphql",
    onRequest: (_request, reply, done) => done(notAllowed(reply, METHODS, "Send GraphQL by POST or GET.")),
    handler: () => undefined,
  });
}

function checkMethod({ definition }: Operation, { method }: FastifyRequest, reply: FastifyReply): void {
  if (definition.operation === OperationTypeNode.SUBSCRIPTION) {
    throw new MalformedRequest(
      "Subscribe over a WebSocket at this same URL, with the graphql-transport-ws protocol.",
    );
  }
  if (definition.operation === OperationTypeNode.MUTATION && method !== "POST") {
    throw notAllowed(reply, ["POST"], "Send a mutation by POST.");
  }
}

function notAllowed(reply: FastifyReply, allowed: string[], message: string): MalformedRequest {
  reply.header("allow", allowed.join(", "));
  return new MalformedRequest(message, 405);
}

/** The connection may be closed after the refusal, and a client that is still sending would then never read it. */
async function discardBody(request: FastifyRequest): Promise<void> {
  const { raw, headers } = request;
  const bytes = Number(headers["content-length"] ?? LIMITS.requestBytes);
  await request.getDecorator<Exchange | null>("exchange")?.beforeDiscarding(bytes);
  await finished(raw.unpipe().resume(), { signal: AbortSignal.timeout(DISCARD_MS) }).catch(() => undefined);
}
