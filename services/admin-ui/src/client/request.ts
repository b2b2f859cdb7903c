import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";
import { messages } from "../i18n/messages.ts";
import { translator, type Placeholders } from "../i18n/translate.ts";
import type { RenewingToken } from "./renewing-token.ts";

export interface Server {
  endpoint: string;
  token: string | RenewingToken;
}

export function currentToken({ token }: Server): string {
  return typeof token === "string" ? token : token.current;
}

export function renewalOf({ token }: Server): RenewingToken | undefined {
  return typeof token === "string" ? undefined : token;
}

export type Operation<Result, Variables> = DocumentTypeDecoration<Result, Variables> & { toString(): string };

/** A failure with one of the API's codes, or `UNREACHABLE` when the API gave no answer. */
export class ReinsError extends Error {
  readonly code: string;
  /** The seconds after which the server expects to have room again. */
  readonly retryAfter?: number;

  constructor(code: string, message: string, retryAfter?: number) {
    super(message);
    this.code = code;
    this.retryAfter = retryAfter;
  }

  static isRefusedToken(cause: unknown): boolean {
    return ReinsError.from(cause).code === "UNAUTHENTICATED";
  }

  static from(cause: unknown): ReinsError {
    if (cause instanceof ReinsError) return cause;
    return new ClientError("INTERNAL_SERVER_ERROR", "unexpectedError", { cause: String(cause) });
  }
}

/** An error in the client's own words, which `View.explain` gives in the page's language. */
export class ClientError extends ReinsError {
  readonly key: keyof typeof messages;
  readonly words?: Placeholders;

  constructor(code: string, key: keyof typeof messages, words?: Placeholders) {
    super(code, translator(messages, () => "en")(key, words));
    this.key = key;
    this.words = words;
  }
}

interface Answer<Result> {
  data?: Result | null;
  errors?: { message: string; extensions?: { code?: string; retryAfter?: number } }[];
}

const TIMEOUT_MS = 30_000;
/** Browsers refuse to keep a request alive past its page when the body exceeds 64 KiB. */
const KEEPALIVE_BYTES = 64 * 1024;

export function request<Result, Variables>(
  server: Server,
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
): Promise<Result> {
  return withToken(server, (token) => post({ ...server, token }, operation, variables));
}

/** A request whose token is refused did nothing, so it is made once more if the host has a new token. */
export async function withToken<Result>(
  server: Server,
  attempt: (token: string) => Promise<Result>,
): Promise<Result> {
  const token = currentToken(server);
  try {
    return await attempt(token);
  } catch (error) {
    if (!ReinsError.isRefusedToken(error) || !(await renewalOf(server)?.replace(token))) throw error;
    return attempt(currentToken(server));
  }
}

export async function post<Result, Variables>(
  { endpoint, token }: { endpoint: string; token: string },
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  { outlivePage = false } = {},
): Promise<Result> {
  if (!/^[ -~]+$/.test(token)) throw new ClientError("UNAUTHENTICATED", "tokenRefused");

  const body = JSON.stringify({ query: operation.toString(), variables });
  const answer = await fetch(endpoint, {
    method: "POST",
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
    body,
    keepalive: outlivePage && new Blob([body]).size < KEEPALIVE_BYTES,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then((response) => response.json() as Promise<Answer<Result> | null>)
    .catch(() => null);

  const error = answer?.errors?.[0];
  if (error) {
    const { code = "INTERNAL_SERVER_ERROR", retryAfter } = error.extensions ?? {};
    throw new ReinsError(code, error.message, retryAfter);
  }
  if (!answer?.data) throw new ClientError("UNREACHABLE", "noAnswer", { endpoint });
  return answer.data;
}
