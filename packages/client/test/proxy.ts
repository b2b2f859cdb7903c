import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/**
 * An HTTP proxy before the server, which keeps the runs of each `recordRuns`. Where `intercept` gives a status and a
 * body for them, that is the answer. `refusals` are given once each, in place of the mutation that they name.
 * `rewrite` alters the text of the server's answers.
 */
export async function startProxy(serverUrl: string) {
  const proxy = {
    url: "",
    batches: [],
    refusals: new Map(),
    intercept: (_runs, _bytes) => undefined,
    rewrite: (answer) => answer,
  };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const { query, variables } = JSON.parse(body);
    const runs = variables?.input?.runs;
    if (runs) proxy.batches.push(runs);
    const refused = [...proxy.refusals.keys()].find((name) => query.includes(`${name}(`));
    if (refused) {
      const { retryAfter, ...problem } = proxy.refusals.get(refused);
      proxy.refusals.delete(refused);
      const errors = [query.includes("retryAfter") ? { ...problem, retryAfter } : problem];
      return void response.end(JSON.stringify({ data: { [refused]: { errors } } }));
    }
    const own = runs && (await proxy.intercept(runs, body.length));
    if (own) return void response.writeHead(own.status).end(own.body);
    const headers = { authorization: request.headers.authorization, "content-type": "application/json" };
    const answer = await fetch(serverUrl + request.url, { method: "POST", headers, body });
    response.writeHead(answer.status).end(proxy.rewrite(await answer.text()));
  });
  server.on("upgrade", (request, near) => {
    const far = connect(Number(new URL(serverUrl).port), "127.0.0.1");
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${request.url} HTTP/1.1\r\n${headers.join("")}\r\n`);
    pipeline(near, far, near, () => {});
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  proxy.url = `http://127.0.0.1:${server.address().port}`;
  return proxy;
}
