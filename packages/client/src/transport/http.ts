import { ReinsError } from "../errors.ts";
import type { Endpoint } from "./endpoint.ts";
import { fetchFailed, fromGraphqlErrors, timedOut, unreachable, type GraphqlError } from "./failures.ts";

/** An operation's text: a string, or a typed string document from GraphQL Code Generator. */
export interface Document<Result, Variables> {
  toString(): string;
  __apiType?: (variables: Variables) => Result;
}

interface Answer<Result> {
  data?: Result | null;
  errors?: GraphqlError[];
}

/** Sends one operation. Aborting `signal` rejects with its reason. */
export async function post<Result, Variables>(
  endpoint: Endpoint,
  document: Document<Result, Variables>,
  variables: NoInfer<Variables> | undefined,
  signal: AbortSignal,
): Promise<Result> {
  const body = JSON.stringify({ query: document.toString(), variables });
  const { status, text } = await exchange(endpoint, body, signal);

  const { data, errors } = parseAnswer<Result>(text);
  if (Array.isArray(errors) && errors.length > 0) throw fromGraphqlErrors(endpoint, errors);
  if (data) return data;
  // This is how a proxy answers while the server behind it is away.
  if (status >= 500 || status === 429) throw unreachable(endpoint, `the answer had status ${status}`);
  if (status === 413)
    throw new ReinsError(
      "LIMIT_EXCEEDED",
      `The request is too large for a proxy at ${endpoint.url}. Raise its limit.`,
    );
  throw new ReinsError(
    "BAD_RESPONSE",
    `${endpoint.url} answered with status ${status} and no GraphQL result. Check that it is Reins's URL.`,
  );
}

async function exchange(
  endpoint: Endpoint,
  body: string,
  signal: AbortSignal,
): Promise<{ status: number; text: string }> {
  signal.throwIfAborted();
  // On Node.js 20, AbortSignal.any() leaks into a signal that lives long.
  const request = new AbortController();
  const abort = (): void => request.abort(signal.reason);
  signal.addEventListener("abort", abort);
  const deadline = setTimeout(() => request.abort(timedOut(endpoint)), endpoint.timeoutMs);
  try {
    const response = await fetch(endpoint.url, {
      method: "POST",
      headers: { "content-type": "application/json", ...endpoint.credentials },
      body,
      signal: request.signal,
    });
    return { status: response.status, text: await response.text() };
  } catch (cause) {
    request.signal.throwIfAborted();
    throw fetchFailed(endpoint, cause);
  } finally {
    clearTimeout(deadline);
    signal.removeEventListener("abort", abort);
  }
}

function parseAnswer<Result>(text: string): Answer<Result> {
  try {
    return (JSON.parse(text) as Answer<Result> | null) ?? {};
  } catch {
    return {};
  }
}
