import type { FastifyRequest } from "fastify";
import { ReinsError } from "../core/errors.ts";
import type { OperationRequest } from "./operations.ts";

type Fields = Record<string, unknown>;

/** The text that says all that a request asks: a POST's body, or a GET's URL. */
export function requestText({ method, body, url }: FastifyRequest): string {
  return method === "POST" ? ((body as string | undefined) ?? "") : `GET ${url}`;
}

export function readRequest(request: FastifyRequest): OperationRequest {
  return request.method === "POST"
    ? readBody(requestText(request))
    : checked(fromUrl(request.query as Fields));
}

export function readBody(text: string): OperationRequest {
  return checked(readObject(text, "The body"));
}

function checked({ query, operationName, variables }: Fields): OperationRequest {
  if (typeof query !== "string" || query === "") throw refusal('The request needs a "query", as text.');
  if (operationName != null && typeof operationName !== "string")
    throw refusal('"operationName" must be text.');
  if (variables != null && !isObject(variables)) throw refusal('"variables" must be a JSON object.');
  return { query, operationName: operationName ?? null, variables: variables ?? null };
}

function fromUrl({ query, operationName, variables }: Fields): Fields {
  return {
    query,
    operationName: operationName || undefined,
    variables: typeof variables === "string" ? readObject(variables || "{}", '"variables"') : variables,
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
    throw refusal(`${subject} isn't valid JSON.`);
  }
  if (isObject(value)) return value;
  throw refusal(`${subject} must be one JSON object.`);
}

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function refusal(message: string): ReinsError {
  return new ReinsError("BAD_USER_INPUT", message);
}
