// Reads each request, checks its token, and sends the bytes that it was given with PUT.
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { announce, isAuthorized } from "./shared.ts";

let answer = Buffer.alloc(0);

const server = createServer((request, response) => {
  if (request.method === "PUT") {
    void buffer(request).then((body) => response.end((answer = body)));
    return;
  }
  request.resume().on("end", () => {
    const status = isAuthorized(request.headers.authorization) ? 200 : 401;
    response.writeHead(status, { "content-type": "application/json", "content-length": answer.length });
    response.end(answer);
  });
});
server.listen(0, "127.0.0.1", () => announce(server));
