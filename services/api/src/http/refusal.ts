import type { GraphQLFormattedError } from "graphql";
import type { Logger } from "pino";
import { ReinsError } from "../core/errors.ts";
import { formatBytes, LIMITS } from "../core/limits.ts";
import { formatError } from "./format-error.ts";
import { InvalidOperation } from "./operations.ts";

/** Fastify's own errors bring a status. */
type Failure = Error & { statusCode?: number };

const STATUSES: Record<string, number> = {
  BAD_USER_INPUT: 400,
  LIMIT_EXCEEDED: 400,
  UNAUTHENTICATED: 401,
  UNAVAILABLE: 503,
};

/** The HTTP answer to a request that failed as a whole. */
export function refusalOf(error: Failure, log: Logger): { status: number; errors: GraphQLFormattedError[] } {
  const causes = error instanceof InvalidOperation ? error.errors : [inOwnWords(error)];
  const errors = causes.map((cause) => formatError(cause, log));
  return { status: error.statusCode ?? STATUSES[errors[0]?.extensions?.code as string] ?? 500, errors };
}

/** Words Fastify's own refusals of a request as the API's errors. */
function inOwnWords(error: Failure): Error {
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
