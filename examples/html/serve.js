import { readFileSync } from "node:fs";
import { createServer } from "node:http";

const DEFAULT_REINS = "http://127.0.0.1:4000";
// With any path prefix.
const reins = (process.env.REINS_URL ?? DEFAULT_REINS).replace(/(\/graphql)?\/?$/, "");
const { origin } = new URL(reins);

// The elements need only the two entries that name Reins.
const policy = [
  "default-src 'none'",
  `script-src 'self' ${origin}`,
  `connect-src ${origin} ${origin.replace("http", "ws")}`,
  "style-src 'self'",
  "require-trusted-types-for 'script'",
  "trusted-types lit-html",
].join("; ");

const files = new Map([
  ["/", ["index.html", "text/html"]],
  ["/host.js", ["host.js", "text/javascript"]],
  ["/host.css", ["host.css", "text/css"]],
]);

const server = createServer((request, response) => {
  const [name, type] = files.get(request.url) ?? [];
  if (!name) return response.writeHead(404).end();
  response.writeHead(200, { "content-type": type, "content-security-policy": policy });
  response.end(readFileSync(new URL(name, import.meta.url), "utf8").replace(DEFAULT_REINS, reins));
});

server.listen(Number(process.env.PORT ?? 5170), "127.0.0.1", () => {
  console.log(`Open http://127.0.0.1:${server.address().port}`);
});
