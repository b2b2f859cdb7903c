import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";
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

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }

  static isRefusedToken(cause: unknown): boolean {
    return ReinsError.from(cause).code === "UNAUTHENTICATED";
  }

  static from(cause: unknown): ReinsError {
    return cause instanceof ReinsError ? cause : new ReinsError("INTERNAL_SERVER_ERROR", String(cause));
  }
}

interface Answer<Result> {
  data?: Result | null;
  errors?: { message: string; extensions?: { code?: string } }[];
}

const TIMEOUT_MS = 30_000;
/** Browsers refuse to keep a request alive past its page when the body exceeds 64 KiB. */
const KEEPALIVE_BYTES = 64 * 1024;

/** A request whose token is refused did nothing, so it is sent once more if the host has a new token. */
export async function request<Result, Variables>(
  server: Server,
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  { outlivePage = false } = {},
): Promise<Result> {
  const body = JSON.stringify({ query: operation.toString(), variables });
  const token = currentToken(server);
  try {
    return await post(server, body, outlivePage);
  } catch (error) {
    if (!ReinsError.isRefusedToken(error) || !(await renewalOf(server)?.replace(token))) throw error;
    return post(server, body, outlivePage);
  }
}

async function post<Result>(server: Server, body: string, outlivePage: boolean): Promise<Result> {
  const token = currentToken(server);
  if (!/^[ -~]+$/.test(token)) throw new ReinsError("UNAUTHENTICATED", "This is not a Reins token.");

  const answer = await fetch(server.endpoint, {
    method: "POST",
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
    body,
    keepalive: outlivePage && new Blob([body]).size < KEEPALIVE_BYTES,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then((response) => response.json() as Promise<Answer<Result> | null>)
    .catch(() => null);

  const error = answer?.errors?.[0];
  if (error) throw new ReinsError(error.extensions?.code ?? "INTERNAL_SERVER_ERROR", error.message);
  if (!answer?.data) throw new ReinsError("UNREACHABLE", `Reins doesn't answer at ${server.endpoint}.`);
  return answer.data;
}
