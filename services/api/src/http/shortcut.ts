import type { IncomingMessage, RequestListener } from "node:http";
import { LONGEST_KEPT_REQUEST, type ConfigAnswers } from "./config-answers.ts";
import type { Endpoint } from "./endpoint.ts";

/**
 * Sends a cached answer before Fastify has seen the request, which takes half as long. It knows only the
 * plain case, a short POST in one piece with a token that is known. All else goes on untouched.
 */
export function withShortcut(
  { authenticator, corsOrigins }: Endpoint,
  configAnswers: ConfigAnswers,
  next: RequestListener,
): RequestListener {
  const headers = ["content-type", "application/json; charset=utf-8", "cache-control", "no-store"];
  if (!corsOrigins) headers.push("access-control-allow-origin", "*");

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

  return (request, response) => {
    if (!isPlain(request)) return next(request, response);
    request.once("data", (chunk: Buffer) => {
      const viewer = authenticator.recognise(request.headers.authorization);
      const isWhole = chunk.length === Number(request.headers["content-length"]);
      const kept = viewer && isWhole ? configAnswers.find(viewer, chunk.toString()) : undefined;
      if (kept) {
        response.writeHead(200, [...headers, "content-length", String(kept.length)]).end(kept);
      } else {
        request.pause().unshift(chunk);
        next(request, response);
      }
    });
  };
}
