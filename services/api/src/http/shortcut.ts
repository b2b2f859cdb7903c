import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import type { Viewer } from "../core/access.ts";
import type { Pace } from "../core/budget/pace.ts";
import { LONGEST_KEPT_REQUEST, readsOnlyConfigs, type ConfigAnswers } from "./config-answers.ts";
import { configReadOf } from "./config-read.ts";
import type { Endpoint } from "./endpoint.ts";
import { Exchange } from "./exchange.ts";
import { mediaTypeFor } from "./media-type.ts";
import { readOperation, recentOperation, type Operation, type OperationRequest } from "./operations.ts";
import { readBody } from "./read-request.ts";
import { refusalOf, statusWithoutData, type HttpAnswer } from "./refusal.ts";

/** The operating system takes an answer of this size at once, so it needn't be held on an account. */
const UNCOUNTED_BYTES = 32 * 1024;
/** A request of this length takes no longer to parse than to receive, so that needs no account and no turn. */
const SHORT_REQUEST = 4096;

/**
 * Answers reads of `effectiveConfig` before Fastify has seen them, which halves the time of a cached one. It
 * knows only the plain case, a short POST in one piece with a token that is known. All else goes on untouched.
 */
export function withShortcut(
  endpoint: Endpoint,
  configAnswers: ConfigAnswers,
  next: RequestListener,
): RequestListener {
  const { services, authenticator, corsOrigins, ready, log } = endpoint;
  const usualHeaders = ["cache-control", "no-store"];
  if (!corsOrigins) usualHeaders.push("access-control-allow-origin", "*");
  let isReady = false;
  void ready.then(() => (isReady = true));

  function isPlain({ method, url, headers: sent }: IncomingMessage): boolean {
    const length = Number(sent["content-length"]);
    return (
      method === "POST" &&
      url === "/graphql" &&
      length > 0 &&
      length <= LONGEST_KEPT_REQUEST &&
      sent["content-type"]?.startsWith("application/json") === true &&
      (!corsOrigins || sent.origin === undefined)
    );
  }

  // Waking a caller costs more than a cached answer, so those of one turn of the event loop leave together.
  const due: [ServerResponse, HttpAnswer][] = [];
  function send(response: ServerResponse, answer: HttpAnswer): void {
    if (due.push([response, answer]) === 1) setImmediate(flush);
  }

  function flush(): void {
    for (const [response, { status, body, headers }] of due.splice(0)) {
      const type = mediaTypeFor(response.req.headers.accept);
      const all = [...usualHeaders, "content-type", type, "content-length", String(body.length)];
      if (headers) all.push(...Object.entries(headers).flat());
      response.writeHead(status, all).end(body);
    }
  }

  /** False if the request is none for the shortcut. */
  function answer(request: IncomingMessage, response: ServerResponse, chunk: Buffer): boolean {
    const viewer = authenticator.recognise(request.headers.authorization);
    if (!viewer || chunk.length !== Number(request.headers["content-length"])) return false;
    const { pace } = services.store.budget.accountOf(viewer);
    const text = chunk.toString();
    const kept = configAnswers.find(viewer, text) ?? findAlike(viewer, pace, text);
    if (kept && kept.length <= UNCOUNTED_BYTES) {
      send(response, { status: 200, body: kept });
      return true;
    }

    // A paced caller's query isn't parsed before its turn.
    const read = kept ?? (pace.isPaced ? null : configQuery(text, readOperation));
    if (read) void answerOnAccount(viewer, text, read, response).then((it) => send(response, it));
    return read !== null;
  }

  function findAlike(viewer: Viewer, pace: Pace, text: string): Buffer | undefined {
    const operation = text.length <= SHORT_REQUEST ? configQuery(text, recentOperation) : null;
    const read = operation && configReadOf(operation);
    // Filling a prompt and hashing it is work, which a paced caller has done only in its turn.
    if (!read || (pace.isPaced && read.values.length > 0)) return undefined;
    return configAnswers.findAlike(viewer, text, read);
  }

  async function answerOnAccount(
    viewer: Viewer,
    text: string,
    read: Buffer | Operation,
    response: ServerResponse,
  ): Promise<HttpAnswer> {
    const mediaType = mediaTypeFor(response.req.headers.accept);
    const exchange = new Exchange(endpoint, viewer, response);
    try {
      exchange.holdRequest(text.length);
      if (Buffer.isBuffer(read)) {
        exchange.hold(read.length);
        return { status: 200, body: read };
      }
      exchange.holdParsed(text);
      exchange.holdOperation(read);
      const { hasData, body } = await exchange.inTurn(() => configAnswers.answer(exchange.asker, text, read));
      return { status: hasData ? 200 : statusWithoutData(mediaType), body };
    } catch (error) {
      return refusalOf(error as Error, mediaType, log);
    }
  }

  return (request, response) => {
    if (!isReady || !isPlain(request)) return next(request, response);
    request.once("data", (chunk: Buffer) => {
      if (answer(request, response, chunk)) return;
      request.pause().unshift(chunk);
      next(request, response);
    });
  };
}

function configQuery(text: string, read: (request: OperationRequest) => Operation | null): Operation | null {
  if (!text.includes("effectiveConfig")) return null;
  try {
    const { query, persistedHash, operationName, variables } = readBody(text);
    if (query === undefined || persistedHash !== undefined) return null;
    const operation = read({ query, operationName, variables });
    return operation && readsOnlyConfigs(operation) ? operation : null;
  } catch {
    // The route says what is wrong with it.
    return null;
  }
}
