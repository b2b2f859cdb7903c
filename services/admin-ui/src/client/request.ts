import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";

export interface Server {
  endpoint: string;
  token: string;
}

export type Operation<Result, Variables> = DocumentTypeDecoration<Result, Variables> & { toString(): string };

/** A failure with one of the API's codes, or `UNREACHABLE` when the API gave no answer. */
export class ReinsError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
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

export async function request<Result, Variables>(
  server: Server,
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  { outlivePage = false } = {},
): Promise<Result> {
  if (!/^[ -~]+$/.test(server.token)) throw new ReinsError("UNAUTHENTICATED", "This is not a Reins token.");

  const body = JSON.stringify({ query: operation.toString(), variables });
  const answer = await fetch(server.endpoint, {
    method: "POST",
    headers: { authorization: `Bearer ${server.token}`, "content-type": "application/json" },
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
