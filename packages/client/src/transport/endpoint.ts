import { ReinsError } from "../errors.ts";
import { LONGEST_TIMER_MS } from "./retry.ts";

const DEFAULT_URL = "http://127.0.0.1:4000";
const DEFAULT_TIMEOUT_MS = 10_000;
const PATIENCE_MS = 2000;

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
  /** How long a caller waits for the server when an earlier answer would do. */
  patienceMs: number;
}

export function toEndpoint(options: EndpointOptions): Endpoint {
  const token = (options.token ?? process.env.REINS_TOKEN ?? "").trim();
  // fetch would refuse it too, in a message that quotes it.
  if (/[^ -~]/.test(token)) {
    throw new ReinsError("BAD_USER_INPUT", "The Reins token holds a character that no token has.");
  }
  const timeoutMs = toTimeout(options.timeoutMs ?? DEFAULT_TIMEOUT_MS);
  return {
    url: toGraphqlUrl(options.url || process.env.REINS_URL || DEFAULT_URL),
    credentials: token ? { authorization: `Bearer ${token}` } : {},
    timeoutMs,
    patienceMs: Math.min(timeoutMs, PATIENCE_MS),
  };
}

/** A timer fires at once for zero, NaN and Infinity alike, which would look like an outage. */
function toTimeout(ms: number): number {
  if (ms > 0) return Math.min(ms, LONGEST_TIMER_MS);
  throw new ReinsError("BAD_USER_INPUT", "timeoutMs must be a number above 0.");
}

export function toGraphqlUrl(text: string): string {
  const url = URL.parse(text);
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    // What comes before an @ may be a password.
    const shown = text.replace(/^.*@/s, "…@");
    throw new ReinsError("BAD_USER_INPUT", `"${shown}" isn't a URL for Reins. Write it like ${DEFAULT_URL}.`);
  }
  return `${url.origin}${url.pathname.replace(/\/+$/, "").replace(/\/graphql$/, "")}/graphql`;
}
