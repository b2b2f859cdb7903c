import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect, type AddressInfo } from "node:net";
import { pipeline } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { test as base } from "./every-element.ts";
import { startHostServer } from "./host-server.ts";

/** What lies between a browser and Reins. Unlike `page.route`, it leaves the browser's cache on. */
interface Network {
  /** Reins, as seen through it. Nothing at this address is cached. */
  url: string;
  /** Each script that has been delivered, with its gzipped size. */
  scripts: { name: string; bytes: number }[];
  /** The scripts whose names this holds true for get their connection cut. */
  loses: (name: string) => boolean;
  lost: Set<string>;
  /** Resolves once nothing has been asked for in a while. */
  idle(): Promise<void>;
  /** The address of a host page that loads the elements this way, and holds this markup inside a provider. */
  pageWith(markup: string): string;
}

const IDLE_MS = 300;

export const test = base.extend<{ network: Network }>({
  async network({ reins }, use) {
    const { hostname, port } = new URL(reins.url);
    // The system hands a port out again, and the shared context may have that origin's scripts cached.
    const prefix = `/${randomUUID()}`;
    let [started, ended] = [0, 0];

    const server = createServer((incoming, outgoing) => {
      const { url = "", method } = incoming;
      const path = url.replace(prefix, "");
      const name = /[^/]+\.js$/.exec(path)?.[0];
      started++;
      outgoing.on("close", () => ended++);
      if (name && network.loses(name)) {
        network.lost.add(name);
        return void outgoing.destroy();
      }
      const headers = { ...incoming.headers, "accept-encoding": "gzip" };
      const forwarded = request({ hostname, port, path, method, headers }, (answer) => {
        if (name) network.scripts.push({ name, bytes: Number(answer.headers["content-length"] ?? 0) });
        pipeline(answer, outgoing.writeHead(answer.statusCode ?? 502, answer.headers), () => {});
      });
      pipeline(incoming, forwarded, () => {});
    });
    server.on("upgrade", ({ url, headers }, socket) => {
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
      const upstream = connect(Number(port), hostname);
      upstream.write(`GET ${url?.replace(prefix, "")} HTTP/1.1\r\n${lines.join("")}\r\n`);
      pipeline(socket, upstream, socket, () => {});
    });
    await once(server.listen(0, "127.0.0.1"), "listening");

    const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const url = origin + prefix;
    const host = await startHostServer(origin);
    const network: Network = {
      url,
      scripts: [],
      loses: () => false,
      lost: new Set(),
      async idle() {
        const before = ended;
        await sleep(IDLE_MS);
        if (started !== before) await network.idle();
      },
      pageWith: (markup) =>
        host.pageWith(`<script type="module" src="${url}/elements/reins.js"></script>
          <reins-provider token="${reins.token}">${markup}</reins-provider>`),
    };
    await use(network);
    host.close();
    server.close();
    server.closeAllConnections();
  },
});
