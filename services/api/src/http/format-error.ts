import { GraphQLError, type GraphQLFormattedError } from "graphql";
import type { Logger } from "pino";
import { ReinsError } from "../core/errors.ts";
import {
  describeFailure,
  isDatabaseUnavailable,
  unwrapQueryError,
  whyUnavailable,
} from "../database/failures.ts";
import { InvalidOperation } from "./operations.ts";

/** graphql-js quotes an unknown name or enum value whole. */
const LONGEST_MESSAGE = 1000;
const WARNING_GAP_MS = 10_000;
let warnedAt = 0;

/** How many of each this process has sent. Each starts at 0, so that a monitor sees the first one as a rise. */
export const errorsByCode: Record<string, number> = {
  BAD_USER_INPUT: 0,
  FORBIDDEN: 0,
  INTERNAL_SERVER_ERROR: 0,
  LIMIT_EXCEEDED: 0,
  NOT_FOUND: 0,
  UNAUTHENTICATED: 0,
  UNAVAILABLE: 0,
  UNKNOWN_REVISION: 0,
};

/** For an operation that failed as a whole. */
export function formatErrors(error: unknown, log: Logger): GraphQLFormattedError[] {
  return (error instanceof InvalidOperation ? error.errors : [error]).map((cause) => formatError(cause, log));
}

/** Gives every failure one of the documented codes, the same over HTTP and WebSocket, and hides bugs. */
export function formatError(error: unknown, log: Logger): GraphQLFormattedError {
  const where = error instanceof GraphQLError ? { locations: error.locations, path: error.path } : {};
  const cause = unwrapQueryError(rootCause(error));
  const coded = (code: string, message: string, retryAfter?: number): GraphQLFormattedError => {
    errorsByCode[code] = (errorsByCode[code] ?? 0) + 1;
    return { message, ...where, extensions: { code, retryAfter } };
  };

  if (cause instanceof ReinsError) return coded(cause.code, cause.message, cause.retryAfter);
  // Without a path, it comes from parsing, validation or the variables: no resolver has run.
  if (cause instanceof GraphQLError && error instanceof GraphQLError && !error.path) {
    return coded("BAD_USER_INPUT", withoutEchoedInput(error).slice(0, LONGEST_MESSAGE));
  }
  if (cause instanceof RangeError && cause.message.includes("call stack")) {
    return coded("LIMIT_EXCEEDED", "This request nests too deeply to be read.");
  }
  if (isDatabaseUnavailable(cause)) {
    // In an outage, every request would add a line.
    if (Date.now() - warnedAt > WARNING_GAP_MS) {
      warnedAt = Date.now();
      log.warn(`A request found the database unavailable: ${describeFailure(cause)}`);
    }
    return coded("UNAVAILABLE", whyUnavailable(cause));
  }
  log.error({ err: cause }, "A request failed.");
  return coded("INTERNAL_SERVER_ERROR", "Reins failed to answer. The server's log has the cause.");
}

function rootCause(error: unknown): unknown {
  return error instanceof GraphQLError && error.originalError ? rootCause(error.originalError) : error;
}

/** graphql-js quotes the input that it refuses, and a secret may be part of that. */
function withoutEchoedInput({ message, originalError }: GraphQLError): string {
  // A value that didn't fit is quoted between the start of the message and its reason.
  const reason = originalError && originalError.message !== message ? originalError.message : "";
  const variable = /^(Variable "\$\w+") got invalid value /.exec(message);
  if (variable) {
    const place = / at "[\w.[\]]+"(?=; $)/.exec(message.slice(0, -reason.length))?.[0] ?? "";
    return `${variable[1]} is invalid${place}. ${withoutQuotedValue(reason)}`.trim();
  }
  return (
    withoutQuotedValue(message) + (message.startsWith("Expected value of type") && reason ? ` ${reason}` : "")
  );
}

function withoutQuotedValue(message: string): string {
  return message
    .replace(/^(.*?cannot represent [^:]*): .*/s, "$1.")
    .replace(/^(Expected value of type "[^"]*"), found (?!null\.$).*/s, "$1.")
    .replace(/^(Syntax Error: .*?String) ".*/s, "$1.");
}
