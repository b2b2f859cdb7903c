import { Agent, request, type IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import type { GraphQLFormattedError } from "graphql";

// oxlint-disable-next-line typescript/no-explicit-any -- Assertions check the shape of an answer.
export type Untyped = any;

export type Variables = Record<string, unknown>;

export interface RequestOptions {
  /** In place of the admin token. With null, undefined or "", no token is sent. */
  token?: string | null;
}

export interface GraphQLResult<Data = Untyped> {
  data?: Data;
  errors?: readonly GraphQLFormattedError[];
}

export interface Operation extends RequestOptions {
  url: string;
  query: string;
  variables: Variables | undefined;
}

export class OperationError extends Error {
  readonly errors: readonly GraphQLFormattedError[];

  constructor(errors: readonly GraphQLFormattedError[]) {
    super(errors.map((error) => error.message).join("\n"));
    this.errors = errors;
  }
}

export function authorization(token: RequestOptions["token"]): Record<string, string> {
  return token ? { authorization: `Bearer ${token}` } : {};
}

const agent = new Agent({ keepAlive: true });

/** Over `node:http`, since `fetch` takes several times as long to send a request. */
export async function post<Data>({ url, token, query, variables }: Operation): Promise<GraphQLResult<Data>> {
  const headers = { accept: "*/*", "content-type": "application/json", ...authorization(token) };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url, { method: "POST", headers, agent }, resolve)
      .on("error", reject)
      .end(JSON.stringify({ query, variables }));
  });
  const body = await text(response);
  const result = response.headers["content-type"]?.includes("json") ? (JSON.parse(body) as object) : {};
  if ("data" in result || "errors" in result) return result as GraphQLResult<Data>;
  throw new Error(`The answer is not a GraphQL result. Status ${response.statusCode}: ${body}`);
}

export function dataOf<Data>({ data, errors }: GraphQLResult<Data>): Data {
  if (errors?.length) throw new OperationError(errors);
  return data as Data;
}
