import { ReinsError } from "../errors.ts";

const DEFAULT_URL = "http://127.0.0.1:4000";
const DEFAULT_TIMEOUT_MS = 10_000;

export interface EndpointOptions {
  /** The server, with or without `/graphql`. By default `REINS_URL`, or else `http://127.0.0.1:4000`. */
  url?: string;
  /** By default `REINS_TOKEN`. */
  token?: string;
  /** How long the server may take to answer a request or a ping. 10,000 unless given. */
  timeoutMs?: number;
}

export interface Endpoint {
  url: string;
  /** HTTP headers, and a socket's connection parameters. */
  credentials: { authorization?: string };
  timeoutMs: number;
}

export function toEndpoint(options: EndpointOptions): Endpoint {
  const token = (options.token ?? process.env.REINS_TOKEN ?? "").trim();
  // fetch would refuse it too, in a message that quotes it.
  if (/[^ -~]/.test(token)) {
    throw new ReinsError("BAD_USER_INPUT", "The Reins token holds a character that no token has.");
  }
  return {
    url: toGraphqlUrl(options.url || process.env.REINS_URL || DEFAULT_URL),
    credentials: token ? { authorization: `Bearer ${token}` } : {},
    timeoutMs: options.timeoutMs ?? DEFAULT_TIMEOUT_MS,
  };
}

function toGraphqlUrl(text: string): string {
  const url = URL.parse(text);
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    throw new ReinsError("BAD_USER_INPUT", `"${text}" isn't a URL for Reins. Write it like ${DEFAULT_URL}.`);
  }
  return `${url.origin}${url.pathname.replace(/\/+$/, "").replace(/\/graphql$/, "")}/graphql`;
}
