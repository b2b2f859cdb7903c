import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";
import { CloseCode, type Client, type FormattedExecutionResult } from "graphql-ws/client";

/** Hands over an operation's results until it ends or `signal` aborts. Rejects with GraphQL errors or a socket's event. */
export function send<Result, Variables extends Record<string, unknown>>(
  client: Client,
  document: DocumentTypeDecoration<Result, Variables> & { toString(): string },
  variables: Variables,
  signal: AbortSignal,
  onResult: (result: Result) => void,
): Promise<void> {
  if (signal.aborted) return Promise.resolve();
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

/** Repeats `attempt` while Reins answers that it is busy, which graphql-ws takes as final. Rejects with anything else. */
export async function whileBusy(attempt: () => Promise<void>, signal: AbortSignal): Promise<void> {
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
  if (!Array.isArray(failure)) {
    const isForbidden = failure instanceof CloseEvent && failure.code === Number(CloseCode.Forbidden);
    return new Error(isForbidden ? "Reins rejected the token." : "The connection to Reins failed.");
  }
  const [error] = failure as NonNullable<FormattedExecutionResult["errors"]>;
  const { code, retryAfter } = error?.extensions ?? {};
  return code === "UNAVAILABLE" || retryAfter ? undefined : new Error(error?.message);
}
