import { once } from "node:events";
import http, { type ClientRequest, type IncomingMessage } from "node:http";
import https from "node:https";
import type { AddressInfo, Socket } from "node:net";
import { pipeline } from "node:stream";

export interface ReverseProxy {
  /** With the prefix, and a slash at the end. */
  url: string;
  /** The origin of the server behind it, which can start later and so be told the proxy's address. */
  target: string;
  stop(): void;
}

/** Passes requests and WebSockets on as a proxy in front of Reins does: without TLS, and without the path prefix. */
export async function startReverseProxy(
  options: { prefix?: string; certificate?: { cert: string; key: string } } = {},
): Promise<ReverseProxy> {
  const { prefix = "", certificate } = options;
  const server: http.Server = certificate ? https.createServer(certificate) : http.createServer();
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => sockets.add(socket));

  function passOn({ url = "", method, headers, socket }: IncomingMessage): ClientRequest {
    const { host, ...others } = headers;
    const path = url.startsWith(`${prefix}/`) ? url.slice(prefix.length) : "/outside-the-prefix";
    return http.request(proxy.target, { path, method, headers: others }).on("error", () => socket.destroy());
  }

  server.on("request", (request, response) => {
    request.pipe(passOn(request)).on("response", (answer) => {
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
    });
  });
  server.on("upgrade", (request, socket) => {
    const upgrade = passOn(request).end();
    upgrade.on("upgrade", ({ headers }, upstream, head) => {
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
      socket.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join("")}\r\n`);
      socket.write(head);
      pipeline(socket, upstream, socket, () => undefined);
    });
  });

  await once(server.listen(0, "127.0.0.1"), "listening");
  const proxy: ReverseProxy = {
    url: `${certificate ? "https://localhost" : "http://127.0.0.1"}:${(server.address() as AddressInfo).port}${prefix}/`,
    target: "",
    stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  return proxy;
}
