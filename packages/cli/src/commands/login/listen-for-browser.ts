import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { finished } from "node:stream/promises";
import { count } from "../../output/print.ts";

/** The only path on loopback that the server sends a browser back to. */
const PATH = "/reins-login";
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Waits on loopback for the browser to bring this sign-in's code, and shows it how `redeem` went. */
export async function listenForBrowser<Result>(
  challenge: string,
  timeoutSeconds: number,
  redeem: (code: string, server: string | null) => Promise<Result>,
): Promise<{ returnTo: string; finished: Promise<Result> }> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const returnTo = `http://127.0.0.1:${(server.address() as AddressInfo).port}${PATH}`;

  const arrival = new Promise<[URLSearchParams, ServerResponse]>((resolve, reject) => {
    const message = `The browser didn't come back within ${count(timeoutSeconds, "second")}. Run reins login again.`;
    setTimeout(() => reject(new Error(message)), Math.min(timeoutSeconds * 1000, LONGEST_TIMER_MS)).unref();
    server.on("request", (request, response) => {
      const fields = URL.parse(request.url ?? "", returnTo)?.searchParams;
      // Any page can make the browser come here, but the challenge shows only in this sign-in's own addresses.
      if (fields?.get("challenge") === challenge) resolve([fields, response]);
      else void show(response, 404, "This isn't the sign-in that reins login is waiting for.");
    });
  });

  async function finish([fields, response]: [URLSearchParams, ServerResponse]): Promise<Result> {
    try {
      const code = fields.get("code");
      if (!code) throw new Error(fields.get("message") ?? "The server sent no code.");
      const result = await redeem(code, fields.get("server"));
      await show(response, 200, "You are signed in. Close this tab, and go back to the terminal.");
      return result;
    } catch (error) {
      await show(response, 400, `You aren't signed in. ${(error as Error).message}`);
      throw error;
    }
  }
  return { returnTo, finished: arrival.then(finish).finally(() => server.close()) };
}

/** Resolves once the page has left, or the browser has, since the command then exits. */
async function show(response: ServerResponse, status: number, text: string): Promise<void> {
  response.writeHead(status, {
    "content-type": "text/plain; charset=utf-8",
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
  });
  await finished(response.end(`${text}\n`)).catch(() => undefined);
}
