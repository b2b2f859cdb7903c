import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";
import { CloseCode, createClient, type Client, type FormattedExecutionResult } from "graphql-ws/client";

const PING_MS = 10_000;

/** A client that notices a dead socket. It leaves trying again to `throughOutages`. */
export function connect(endpoint: string, token: string): Client {
  let deadline: ReturnType<typeof setTimeout> | undefined;
  const client = createClient({
    url: endpoint.replace(/^http/, "ws"),
    connectionParams: { authorization: `Bearer ${token}` },
    retryAttempts: 0,
    keepAlive: PING_MS,
    on: {
      ping: () => void (deadline = setTimeout(() => client.terminate(), PING_MS)),
      pong: () => clearTimeout(deadline),
      closed: () => clearTimeout(deadline),
    },
  });
  return client;
}

/** Hands over an operation's results until it ends or `signal` aborts. Rejects with GraphQL errors or a socket's event. */
export function send<Result, Variables extends Record<string, unknown>>(
  client: Client,
  document: DocumentTypeDecoration<Result, Variables> & { toString(): string },
  variables: Variables,
  signal: AbortSignal,
  onResult: (result: Result) => void,
): Promise<void> {
  return new Promise<void>((complete, error) => {
    const stop = client.subscribe<Result>(
      { query: document.toString(), variables },
      {
        next({ data, errors }) {
          if (data && !errors) return onResult(data);
          error(errors);
          stop();
        },
        error,
        complete,
      },
    );
    signal.addEventListener("abort", stop);
  });
}

/** Repeats `attempt` while Reins is away or busy. Rejects with what waiting can't mend. */
export async function throughOutages(attempt: () => Promise<void>, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    try {
      return await attempt();
    } catch (failure) {
      const refusal = toRefusal(failure);
      if (refusal && !signal.aborted) throw refusal;
      await new Promise((resolve) => setTimeout(resolve, 500 + 1000 * Math.random()));
    }
  }
}

function toRefusal(failure: unknown): Error | undefined {
  if (failure instanceof CloseEvent && failure.code === Number(CloseCode.Forbidden)) {
    return new Error("Reins rejected the token.");
  }
  const [error] = Array.isArray(failure) ? (failure as NonNullable<FormattedExecutionResult["errors"]>) : [];
  const { code, retryAfter } = error?.extensions ?? {};
  return error && code !== "UNAVAILABLE" && !retryAfter ? new Error(error.message) : undefined;
}
