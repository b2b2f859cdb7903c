// Reads each request, checks its token, and sends the bytes that it was given with PUT. Like Reins, it sends the
// answers of one turn of the event loop together, and with the same headers.
import { createServer, type ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { announce, isAuthorized } from "./shared.ts";

const HEADERS = [
  ...["cache-control", "no-store", "access-control-allow-origin", "*"],
  ...["content-type", "application/json; charset=utf-8"],
];

let answer = Buffer.alloc(0);
const due: ServerResponse[] = [];

function flush(): void {
  for (const response of due.splice(0)) {
    const status = isAuthorized(response.req.headers.authorization) ? 200 : 401;
    response.writeHead(status, [...HEADERS, "content-length", String(answer.length)]).end(answer);
  }
}

const server = createServer((request, response) => {
  if (request.method === "PUT") void buffer(request).then((body) => response.end((answer = body)));
  else request.once("data", () => due.push(response) === 1 && setImmediate(flush));
});
server.listen(0, "127.0.0.1", () => announce(server));
