import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { LONGEST_KEPT_REQUEST, readsOnlyConfigs, type ConfigAnswers } from "./config-answers.ts";
import type { Endpoint } from "./endpoint.ts";
import { readOperation, type Operation } from "./operations.ts";
import { readBody } from "./read-request.ts";
import { refusalOf } from "./refusal.ts";

/**
 * Answers reads of `effectiveConfig` before Fastify has seen them, which halves the time of a cached one. It
 * knows only the plain case, a short POST in one piece with a token that is known. All else goes on untouched.
 */
export function withShortcut(
  { authenticator, corsOrigins, ready, log }: Endpoint,
  configAnswers: ConfigAnswers,
  next: RequestListener,
): RequestListener {
  const headers = ["content-type", "application/json; charset=utf-8", "cache-control", "no-store"];
  if (!corsOrigins) headers.push("access-control-allow-origin", "*");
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
      !sent.accept?.startsWith("application/graphql-response") &&
      (!corsOrigins || sent.origin === undefined)
    );
  }

  // Waking a caller costs more than a cached answer, so those of one turn of the event loop leave together.
  const due: [response: ServerResponse, status: number, body: Buffer][] = [];
  function send(response: ServerResponse, status: number, body: Buffer): void {
    if (due.push([response, status, body]) === 1) setImmediate(flush);
  }

  function flush(): void {
    for (const [response, status, body] of due.splice(0)) {
      response.writeHead(status, [...headers, "content-length", String(body.length)]).end(body);
    }
  }

  /** False if the request is none for the shortcut. */
  function answer(request: IncomingMessage, response: ServerResponse, chunk: Buffer): boolean {
    const viewer = authenticator.recognise(request.headers.authorization);
    if (!viewer || chunk.length !== Number(request.headers["content-length"])) return false;
    const text = chunk.toString();
    const kept = configAnswers.find(viewer, text);
    if (kept) {
      send(response, 200, kept);
      return true;
    }

    const operation = configRead(text);
    if (!operation) return false;
    configAnswers.answer(viewer, text, operation).then(
      ({ status, body }) => send(response, status, body),
      (error: Error) => {
        const { status, errors } = refusalOf(error, log);
        send(response, status, Buffer.from(JSON.stringify({ errors })));
      },
    );
    return true;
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

function configRead(text: string): Operation | null {
  if (!text.includes("effectiveConfig")) return null;
  try {
    const operation = readOperation(readBody(text));
    return readsOnlyConfigs(operation) ? operation : null;
  } catch {
    // The route says what is wrong with it.
    return null;
  }
}
