// The console's part in signing in through the server's OpenID Connect provider.
import { defaultEndpoint } from "../../client/default-endpoint.ts";
import { post, ReinsError } from "../../client/request.ts";
import { filtersOf, pathOf } from "../routes.ts";
import { SignOutDocument } from "./generated/sign-in.ts";
import type { messages } from "./messages.ts";

/** Why nobody is signed in. The detail is in the server's words. */
export interface SignInProblem {
  message: keyof typeof messages | "accessEnded" | "tokenRefused" | "provisionerToken";
  detail?: string | undefined;
}

export interface SignedIn {
  token: string;
  expiresAt: string;
}

/** What the tab keeps while it is away at the provider. */
interface SignInAttempt {
  verifier: string;
  challenge: string;
  /** The page that was open. */
  hash: string;
}

const ATTEMPT_KEY = "reins-sign-in";
const TIMEOUT_MS = 10_000;

const FAILURES: Record<string, SignInProblem["message"] | undefined> = {
  FORBIDDEN: "noRole",
  UNAVAILABLE: "signInUnavailable",
};

const route = (name: string): URL => new URL(`auth/${name}`, defaultEndpoint);

export const consoleUrl = (): string => new URL(".", location.href).href;

/** The console's address for signing in. Null if the server has no provider, and undefined if it didn't say. */
export async function findSignInUrl(): Promise<string | null | undefined> {
  const methods = await ask<{ oidc?: boolean; publicUrl?: string }>("methods");
  return methods?.oidc === false ? null : methods?.publicUrl;
}

/** Goes to the provider. It throws in a browser that denies storage. */
export async function beginSignIn({
  inNewTab,
  asAnother,
}: {
  inNewTab: boolean;
  asAnother: boolean;
}): Promise<void> {
  const verifier = base64Url(crypto.getRandomValues(new Uint8Array(32)));
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(verifier));
  const attempt: SignInAttempt = {
    verifier,
    challenge: base64Url(new Uint8Array(digest)),
    hash: location.hash,
  };
  sessionStorage.setItem(ATTEMPT_KEY, JSON.stringify(attempt));

  const start = route("start");
  start.search = new URLSearchParams({ challenge: attempt.challenge, return_to: consoleUrl() }).toString();
  if (asAnother) start.searchParams.set("prompt", "login");
  // A tab that is opened so starts with a copy of this one's session storage.
  const tab = inNewTab ? open(start) : null;
  if (tab) tab.opener = null;
  else location.assign(start);
}

export function isReturnFromProvider(hash: string): boolean {
  return pathOf(hash) === "#sign-in";
}

/** Takes the code out of the address at once, and puts back the page that was open. */
export async function finishSignIn(): Promise<SignedIn | SignInProblem> {
  const fields = filtersOf(location.hash);
  const attempt = takeAttempt(fields.get("challenge"));
  history.replaceState(null, "", consoleUrl() + (attempt?.hash ?? ""));
  // Anybody can write a link, so neither its code nor its message is believed.
  if (!attempt) return { message: "begunElsewhere" };

  const code = fields.get("code");
  const answer: Partial<SignedIn & { error: string; message: string }> | undefined = code
    ? await ask("token", { code, verifier: attempt.verifier })
    : Object.fromEntries(fields);
  const { token, expiresAt, error = "", message } = answer ?? { error: "UNAVAILABLE" };
  if (code && token && expiresAt) return { token, expiresAt };
  return { message: FAILURES[error] ?? "signInFailed", detail: message };
}

/** Resolves to whether the token has stopped working. */
export function revokeSignIn(token: string): Promise<boolean> {
  return post({ endpoint: defaultEndpoint, token }, SignOutDocument, {}, { outlivePage: true }).then(
    ({ signOut }) => signOut.revoked > 0,
    (error) => ReinsError.isRefusedToken(error),
  );
}

function takeAttempt(challenge: string | null): SignInAttempt | undefined {
  try {
    const attempt = JSON.parse(sessionStorage.getItem(ATTEMPT_KEY) ?? "null") as SignInAttempt | null;
    if (attempt?.challenge !== challenge) return undefined;
    sessionStorage.removeItem(ATTEMPT_KEY);
    return attempt;
  } catch {
    return undefined;
  }
}

/** Undefined when Reins gave no answer. */
function ask<Answer>(name: string, body?: object): Promise<Answer | undefined> {
  return fetch(route(name), {
    signal: AbortSignal.timeout(TIMEOUT_MS),
    ...(body && {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    }),
  })
    .then((response) => response.json() as Promise<Answer>)
    .catch(() => undefined);
}

function base64Url(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}
