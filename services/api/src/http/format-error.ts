import { GraphQLError, type GraphQLFormattedError } from "graphql";
import type { Logger } from "pino";
import { ReinsError } from "../core/errors.ts";
import { describeFailure, isDatabaseUnavailable, unwrapQueryError } from "../store/failures.ts";

/** Gives every failure one of the documented codes, the same over HTTP and WebSocket, and hides bugs. */
export function formatError(error: unknown, log: Logger): GraphQLFormattedError {
  const where = error instanceof GraphQLError ? { locations: error.locations, path: error.path } : {};
  const cause = rootCause(error);
  const coded = (code: string, message: string): GraphQLFormattedError => ({
    message,
    ...where,
    extensions: { code },
  });

  if (cause instanceof ReinsError) return coded(cause.code, cause.message);
  // Without a path, it comes from parsing, validation or the variables: no resolver has run.
  if (cause instanceof GraphQLError && error instanceof GraphQLError && !error.path) {
    return coded("BAD_USER_INPUT", withoutEchoedInput(error.message));
  }
  if (cause instanceof RangeError && cause.message.includes("call stack")) {
    return coded("LIMIT_EXCEEDED", "This request nests too deeply to be read.");
  }
  if (isDatabaseUnavailable(cause)) {
    log.warn(`A request found the database unavailable: ${describeFailure(cause)}`);
    return coded("UNAVAILABLE", "The database can't be reached, or is too busy. Try again shortly.");
  }
  log.error({ err: unwrapQueryError(cause) }, "A request failed.");
  return coded("INTERNAL_SERVER_ERROR", "Reins failed to answer. The server's log has the cause.");
}

function rootCause(error: unknown): unknown {
  return error instanceof GraphQLError && error.originalError ? rootCause(error.originalError) : error;
}

/** graphql-js quotes the input that it refuses, and a secret may be part of that. */
function withoutEchoedInput(message: string): string {
  return message
    .replace(
      / got invalid value .*?( at "[\w.[\]]+")?; (?=Field "\w+"|Expected |Value "|Enum "|\w+ cannot represent)/s,
      " is invalid$1: ",
    )
    .replace(/(cannot represent [^:]*): .*/s, "$1.")
    .replace(/, found (?!null\.).*?(?=(; Expected a JSON object\.|; A revision is .*|; A date is .*)?$)/s, "")
    .replace(/^(Syntax Error: .*?(?:Block)?String) ".*/s, "$1.");
}
