import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

export interface HostServer {
  /** The address of a page with this body, which may load nothing but Reins and `/host.css`. */
  pageWith(body: string, css?: string): string;
  close(): void;
}

/** Somebody else's application: another origin, with a strict Content Security Policy. */
export async function startHostServer(reinsUrl: string, { mayConnect = true } = {}): Promise<HostServer> {
  const files = new Map<string, string>();
  const policy = [
    "default-src 'none'",
    `script-src ${reinsUrl}`,
    ...(mayConnect ? [`connect-src ${reinsUrl} ${reinsUrl.replace("http", "ws")}`] : []),
    "style-src 'self'",
    "require-trusted-types-for 'script'",
  ].join("; ");

  const server = createServer(({ url = "" }, response) => {
    const type = url.endsWith(".css") ? "text/css" : "text/html; charset=utf-8";
    response.writeHead(200, { "content-type": type, "content-security-policy": policy });
    response.end(files.get(url));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  return {
    pageWith(body, css = "") {
      const folder = `/${files.size}`;
      files.set(`${folder}/host.css`, css);
      files.set(
        `${folder}/`,
        `<!doctype html><html lang="en"><title>Host</title><link rel="stylesheet" href="host.css">
        <main><h1>Host</h1>${body}</main></html>`,
      );
      return `http://127.0.0.1:${(server.address() as AddressInfo).port}${folder}/`;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
