import type { Logger } from "pino";
import { ReinsError } from "../core/errors.ts";
import { formatBytes, LIMITS } from "../core/limits.ts";
import { formatErrors } from "./format-error.ts";
import { PLAIN_JSON } from "./media-type.ts";

/** Fastify's own errors bring a status, and so does a malformed request. */
type Failure = Error & { statusCode?: number };

export interface HttpAnswer {
  status: number;
  body: Buffer;
  headers?: Record<string, string>;
}

const STATUSES: Record<string, number> = {
  UNAUTHENTICATED: 401,
  UNAVAILABLE: 503,
  INTERNAL_SERVER_ERROR: 500,
};

const HEADERS: Record<number, Record<string, string>> = { 401: { "www-authenticate": "Bearer" } };

/** The HTTP answer to a request that failed as a whole. */
export function refusalOf(error: Failure, mediaType: string, log: Logger): HttpAnswer {
  const errors = formatErrors(inOwnWords(error), log);
  const body = Buffer.from(JSON.stringify({ errors }));
  const { code, retryAfter } = (errors[0]?.extensions ?? {}) as { code: string; retryAfter?: number };
  if (retryAfter) {
    const headers = { "retry-after": String(retryAfter), "access-control-expose-headers": "retry-after" };
    return { status: 429, body, headers };
  }
  const status = error.statusCode ?? STATUSES[code] ?? statusWithoutData(mediaType);
  return { status, body, headers: HEADERS[status] };
}

/** For a well-formed request that was never executed. A client that asks for plain JSON reads only a 200. */
export function statusWithoutData(mediaType: string): number {
  return mediaType === PLAIN_JSON ? 200 : 400;
}

/** Words Fastify's own refusals of a request as the API's errors. */
function inOwnWords(error: Failure): Error {
  if (error instanceof ReinsError) return error;
  if (error.statusCode === 413) {
    return new ReinsError(
      "LIMIT_EXCEEDED",
      `The request body is over the limit of ${formatBytes(LIMITS.requestBytes)}.`,
    );
  }
  if (error.statusCode === 415) {
    return new ReinsError(
      "BAD_USER_INPUT",
      'Send the request as JSON, with "Content-Type: application/json".',
    );
  }
  return error.statusCode === 400 ? new ReinsError("BAD_USER_INPUT", `${error.message}.`) : error;
}
