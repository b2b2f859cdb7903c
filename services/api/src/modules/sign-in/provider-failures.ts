// Words openid-client's errors for the person. Only their messages are used: their causes hold tokens.
import {
  AuthorizationResponseError,
  ClientError,
  ResponseBodyError,
  WWWAuthenticateChallengeError,
} from "openid-client";
import { unauthenticated } from "../../core/access.ts";
import { quote, ReinsError } from "../../core/errors.ts";
import { describeFailure } from "../../database/failures.ts";

export function explainDiscovery(error: unknown, url: URL): ReinsError {
  return new ReinsError(
    "UNAVAILABLE",
    `Reins can't read the provider's settings at ${url.href}: ${causeOf(error)}. Try again later. If it stays so, check REINS_OIDC_ISSUER.`,
  );
}

export function explainAnswer(error: unknown): ReinsError {
  if (isDown(error))
    return new ReinsError("UNAVAILABLE", `The provider isn't answering: ${causeOf(error)}. Try again later.`);
  if (refusesClient(error)) {
    return unauthenticated(
      "The provider doesn't accept Reins as its client. Check REINS_OIDC_CLIENT_ID and REINS_OIDC_CLIENT_SECRET.",
    );
  }
  if (error instanceof AuthorizationResponseError || error instanceof ResponseBodyError) {
    const said = quote([error.error, error.error_description].filter(Boolean).join(": "));
    const remedy =
      error.error === "invalid_scope" ? "Set REINS_OIDC_SCOPES to those it allows." : "Sign in again.";
    return unauthenticated(`The provider refused, with ${said}. ${remedy}`);
  }
  return unauthenticated(
    `Reins doesn't accept the provider's answer: ${causeOf(error)}. If it stays so, check the REINS_OIDC variables and this server's clock.`,
  );
}

export function refusesClient(error: unknown): boolean {
  if (error instanceof ResponseBodyError) return /^(invalid|unauthorized)_client$/.test(error.error);
  return (
    error instanceof WWWAuthenticateChallengeError && error.cause.some(({ scheme }) => scheme === "basic")
  );
}

function isDown(error: unknown): boolean {
  // How `fetch` fails.
  if (error instanceof TypeError) return error.cause !== undefined;
  if (!(error instanceof ClientError)) return false;
  return error.code === "OAUTH_TIMEOUT" || (error.cause instanceof Response && error.cause.status >= 500);
}

/** The library and `fetch` both keep the telling message one level down. */
function causeOf(error: unknown): string {
  const cause = error instanceof Error ? error.cause : undefined;
  if (cause instanceof Response) return `status ${cause.status}, ${describeFailure(error)}`;
  return describeFailure(cause instanceof Error ? cause : error);
}
