import { hasCode, ReinsError } from "../errors.ts";
import type { Endpoint } from "./endpoint.ts";

const UNKNOWN_AUTHORITY = /SELF_SIGNED_CERT|UNABLE_TO_VERIFY_LEAF_SIGNATURE|UNABLE_TO_GET_ISSUER_CERT/;
/** What OpenSSL, by its version, makes of an answer in plain HTTP. */
const NOT_TLS = ["wrong version number", "packet length too long"];

export interface GraphqlError {
  message: string;
  extensions?: { code?: unknown; retryAfter?: unknown };
}

/** Whether the server failed to answer. Anything else is its answer, which an earlier one mustn't hide. */
export function isOutage(error: unknown): error is ReinsError {
  return hasCode(error, "UNAVAILABLE", "INTERNAL_SERVER_ERROR");
}

export function fromGraphqlErrors(endpoint: Endpoint, errors: readonly GraphqlError[]): ReinsError {
  const { code, retryAfter } = errors[0]?.extensions ?? {};
  if (code === "UNAUTHENTICATED") return tokenRejected(endpoint);
  // Each arm of a trial repeats an error about a field.
  const message = [...new Set(errors.map((error) => error.message))].join("\n");
  // A budget that is used up for the moment is waited out like an outage.
  if (retryAfter !== undefined) return new ReinsError("UNAVAILABLE", message);
  return new ReinsError(typeof code === "string" ? code : "INTERNAL_SERVER_ERROR", message);
}

export function tokenRejected({ url, credentials }: Endpoint): ReinsError {
  const what = credentials.authorization ? "rejected the token" : "needs a token";
  return new ReinsError("UNAUTHENTICATED", `Reins at ${url} ${what}. Set REINS_TOKEN to a valid one.`);
}

export function unreachable({ url }: Endpoint, cause: unknown): ReinsError {
  const options = cause instanceof Error ? { cause } : {};
  return new ReinsError(
    "UNAVAILABLE",
    `Reins at ${url} can't be reached: ${describeFailure(cause)}.`,
    options,
  );
}

/** Waiting doesn't help against a port that `fetch` refuses, so that is no outage. */
export function fetchFailed(endpoint: Endpoint, cause: unknown): ReinsError {
  if (describeFailure(cause) !== "bad port") return unreachable(endpoint, cause);
  const { url } = endpoint;
  return new ReinsError(
    "BAD_USER_INPUT",
    `Reins at ${url} can't be reached: Node.js and browsers refuse to connect to port ${new URL(url).port}, ` +
      "which belongs to another protocol. Start the server with another REINS_PORT, and use that in its URL.",
    { cause },
  );
}

export function timedOut(endpoint: Endpoint): ReinsError {
  return unreachable(endpoint, `no answer came within ${endpoint.timeoutMs} ms`);
}

/** Why a connection failed. fetch says only "fetch failed", and a name with several addresses gives no message at all. */
export function describeFailure(cause: unknown): string {
  if (cause instanceof AggregateError) return describeFailure(cause.errors[0]);
  if (!(cause instanceof Error)) return String(cause);
  if (cause.cause) return describeFailure(cause.cause);
  if ("code" in cause && UNKNOWN_AUTHORITY.test(String(cause.code)))
    return `its certificate isn't trusted (${cause.message}). For a private authority, set NODE_EXTRA_CA_CERTS to its certificate's file`;
  // OpenSSL's reason comes between its own codes and a place in its source.
  const reason = /:SSL routines:[^:]*:([^:]+):/.exec(cause.message)?.[1];
  if (reason === undefined) return cause.message;
  return NOT_TLS.includes(reason)
    ? "it speaks plain HTTP, so its URL starts with http://"
    : `TLS failed (${reason})`;
}
