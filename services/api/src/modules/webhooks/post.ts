import { lookup } from "node:dns";
import { request as requestHttp, type IncomingMessage } from "node:http";
import { request as requestHttps } from "node:https";
import type { LookupFunction } from "node:net";
import { literalAddress, mayConnectTo, notPublic, type AddressRange } from "../../core/addresses.ts";
import { describeFailure } from "../../database/failures.ts";

export interface Request {
  url: URL;
  headers: Record<string, string>;
  body: string;
}

export interface Answer {
  status: number | null;
  /** Null when it worked. It holds nothing of the answer but its status, and nothing of the URL but its host. */
  error: string | null;
  /** How long the receiver asks to be left alone. */
  retryAfterSeconds?: number;
}

const TIMEOUT_SECONDS = 15;
const LONGEST_ERROR = 300;

/** Never rejects. node:http follows no redirect and uses no proxy, and the answer's body is left unread. */
export async function post(
  { url, headers, body }: Request,
  allowed: readonly AddressRange[],
  signal?: AbortSignal,
): Promise<Answer> {
  const address = literalAddress(url);
  if (address !== null && !mayConnectTo(address, allowed)) return { status: null, error: notPublic(address) };

  const timeout = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  try {
    signal?.throwIfAborted();
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const options = {
        method: "POST",
        headers: { "content-type": "application/json", "user-agent": "Reins", ...headers },
        agent: false,
        lookup: lookupAmong(allowed),
        signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
      };
      (url.protocol === "https:" ? requestHttps : requestHttp)(url, options, resolve)
        .on("upgrade", resolve)
        .on("error", reject)
        .end(body);
    });
    response.destroy();
    return answerOf(response);
  } catch (error) {
    const cause = timeout.aborted
      ? `No answer came within ${TIMEOUT_SECONDS} seconds.`
      : `The request failed: ${describeFailure(error)}`;
    return { status: null, error: cause.replace(/\p{Cc}+/gu, " ").slice(0, LONGEST_ERROR) };
  }
}

/** The socket connects to the very addresses that were checked, so a name can't change its answer in between. */
function lookupAmong(allowed: readonly AddressRange[]): LookupFunction {
  return (hostname, options, done) =>
    lookup(hostname, { ...options, all: true }, (error, found) => {
      if (error) return done(error, []);
      const open = found.filter(({ address }) => mayConnectTo(address, allowed));
      const [first] = open;
      if (!first) done(new Error(notPublic(found[0]?.address ?? hostname)), []);
      else if (options.all) done(null, open);
      else done(null, first.address, first.family);
    });
}

function answerOf({ statusCode: status = 0, headers }: IncomingMessage): Answer {
  if (status >= 200 && status < 300) return { status, error: null };
  const advice = status >= 300 && status < 400 ? " Redirects aren't followed, so save the final URL." : "";
  const asked = headers["retry-after"] ?? "";
  const seconds = /^\d+$/.test(asked) ? Number(asked) : (Date.parse(asked) - Date.now()) / 1000;
  return { status, error: `The receiver answered ${status}.${advice}`, retryAfterSeconds: seconds || 0 };
}
