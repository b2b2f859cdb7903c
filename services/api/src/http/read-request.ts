import type { FastifyRequest } from "fastify";
import { ReinsError } from "../core/errors.ts";
import type { OperationRequest } from "./operations.ts";

type Fields = Record<string, unknown>;

/** It has a query's text, its hash, or both. */
export interface SentRequest extends Omit<OperationRequest, "query"> {
  query: string | undefined;
  persistedHash: string | undefined;
}

/** What isn't a GraphQL request at all gets an error status under either content type. */
export class MalformedRequest extends ReinsError {
  constructor(
    message: string,
    readonly statusCode = 400,
  ) {
    super("BAD_USER_INPUT", message);
  }
}

/** The text that says all that a request asks: a POST's body, or a GET's URL. */
export function requestText({ method, body, url }: FastifyRequest): string {
  return method === "POST" ? ((body as string | undefined) ?? "") : `GET ${url}`;
}

export function readRequest(request: FastifyRequest): SentRequest {
  return request.method === "POST"
    ? readBody(requestText(request))
    : checked(fromUrl(request.query as Fields));
}

export function readBody(text: string): SentRequest {
  return checked(readObject(text, "The body"));
}

function checked({ query, operationName, variables, extensions }: Fields): SentRequest {
  if (extensions != null && !isObject(extensions))
    throw new MalformedRequest('"extensions" must be a JSON object.');
  const persistedHash = extensions?.persistedQuery == null ? undefined : hashIn(extensions.persistedQuery);
  const text = typeof query === "string" && query !== "" ? query : undefined;
  if (text === undefined && (query || !persistedHash))
    throw new MalformedRequest('The request needs a "query", as text.');
  if (operationName != null && typeof operationName !== "string")
    throw new MalformedRequest('"operationName" must be text.');
  if (variables != null && !isObject(variables))
    throw new MalformedRequest('"variables" must be a JSON object.');
  return { query: text, persistedHash, operationName: operationName ?? null, variables: variables ?? null };
}

function hashIn(persistedQuery: unknown): string {
  const { version, sha256Hash } = persistedQuery as Fields;
  if (version === 1 && typeof sha256Hash === "string") return sha256Hash.toLowerCase();
  throw new MalformedRequest('"persistedQuery" needs "version": 1 and a "sha256Hash".');
}

function fromUrl({ query, operationName, variables, extensions }: Fields): Fields {
  const parsed = (sent: unknown, subject: string): unknown =>
    typeof sent === "string" ? readObject(sent === "" || sent === "null" ? "{}" : sent, subject) : sent;
  return {
    query,
    operationName,
    variables: parsed(variables, '"variables"'),
    extensions: parsed(extensions, '"extensions"'),
  };
}

/** A setting may be named `__proto__`. JSON.parse makes that a plain property, and so does all code behind it. */
function readObject(text: string, subject: string): Fields {
  let value: unknown;
  try {
    // Trimming also takes off a byte-order mark.
    value = JSON.parse(text.trimStart());
  } catch {
    // The parser's own message quotes the text, which may hold a secret.
    throw new MalformedRequest(`${subject} isn't valid JSON.`);
  }
  if (isObject(value)) return value;
  throw new MalformedRequest(`${subject} must be one JSON object.`);
}

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
