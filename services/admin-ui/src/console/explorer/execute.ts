import { Kind, OperationTypeNode, parse, type OperationDefinitionNode } from "graphql";
import { createClient } from "graphql-ws/client";
import { currentToken, type Server } from "../../client/request.ts";

interface Payload {
  query: string;
  variables: Record<string, unknown>;
  operationName?: string;
}

/** What the server sent, whole. */
export interface Answer {
  data?: unknown;
  errors?: readonly unknown[];
}

export interface Request {
  payload: Payload;
  isSubscription: boolean;
}

/** Of several operations, it takes the one at the cursor. */
export function requestFor(query: string, cursor: number, variables: Payload["variables"]): Request {
  const operations = operationsIn(query);
  const chosen = operations.findLast(({ loc }) => loc && loc.start <= cursor) ?? operations[0];
  return {
    payload: { query, variables, operationName: chosen?.name?.value },
    isSubscription: chosen?.operation === OperationTypeNode.SUBSCRIPTION,
  };
}

/** A socket whose network vanished never closes by itself, so the server is pinged. */
const PING_MS = 3_000;
const PONG_WAIT_MS = 4_000;

/**
 * Yields each answer until there are no more or `signal` aborts. It throws if the connection fails. `onListening` is
 * called once the server has accepted a subscription's socket.
 */
export async function* execute(
  server: Server,
  request: Request,
  signal: AbortSignal,
  onListening: () => void,
): AsyncGenerator<Answer> {
  const authorization = `Bearer ${currentToken(server)}`;
  if (!request.isSubscription) {
    const response = await fetch(server.endpoint, {
      method: "POST",
      headers: { authorization, "content-type": "application/json" },
      body: JSON.stringify(request.payload),
      signal,
    });
    yield (await response.json()) as Answer;
    return;
  }

  const url = server.endpoint.replace(/^http/, "ws");
  let deadline: ReturnType<typeof setTimeout> | undefined;
  const client = createClient({
    url,
    connectionParams: { authorization },
    retryAttempts: 0,
    keepAlive: PING_MS,
    on: {
      connected: onListening,
      ping(isReceived) {
        if (!isReceived) deadline = setTimeout(() => client.terminate(), PONG_WAIT_MS);
      },
      pong(isReceived) {
        if (isReceived) clearTimeout(deadline);
      },
    },
  });
  const answers = client.iterate(request.payload);
  signal.addEventListener("abort", () => void answers.return?.());
  try {
    yield* answers;
  } catch (failure) {
    // graphql-ws throws the errors with which the server refuses an operation.
    if (!Array.isArray(failure)) throw failure;
    yield { errors: failure };
  } finally {
    clearTimeout(deadline);
  }
}

function operationsIn(query: string): OperationDefinitionNode[] {
  try {
    return parse(query).definitions.filter((it) => it.kind === Kind.OPERATION_DEFINITION);
  } catch {
    // It is sent all the same, so that the user sees what a client would get.
    return [];
  }
}
