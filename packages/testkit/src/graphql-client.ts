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

export async function post<Data>({ url, token, query, variables }: Operation): Promise<GraphQLResult<Data>> {
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...authorization(token) },
    body: JSON.stringify({ query, variables }),
  });
  const body = await response.text();
  const result = response.headers.get("content-type")?.includes("json") ? (JSON.parse(body) as object) : {};
  if ("data" in result || "errors" in result) return result as GraphQLResult<Data>;
  throw new Error(`The answer is not a GraphQL result. Status ${response.status}: ${body}`);
}

export function dataOf<Data>({ data, errors }: GraphQLResult<Data>): Data {
  if (errors?.length) throw new OperationError(errors);
  return data as Data;
}
