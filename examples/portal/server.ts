import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { settingsPage, signInPage } from "./pages.ts";
import { createProject, mintToken, revokeToken, type Customer } from "./reins.ts";

const customers: Customer[] = [
  { project: "bakery", name: "Bakery" },
  { project: "bike-shop", name: "Bike shop" },
];

const ASSETS = new Map([
  ["GET /portal.js", "text/javascript"],
  ["GET /portal.css", "text/css"],
]);

const visits = new Map<string, { customer: Customer; tokenIds: string[] }>();

async function answer({ method, url, headers }: IncomingMessage, response: ServerResponse): Promise<unknown> {
  const route = `${method} ${url}`;
  const visitId = /(?:^|; )visit=([\w-]+)/.exec(headers.cookie ?? "")?.[1] ?? "";
  const visit = visits.get(visitId);
  const send = (type: string, body: string | Buffer): unknown =>
    response.writeHead(200, { "content-type": type, "cache-control": "no-store" }).end(body);

  if (route === "POST /token") {
    // The project comes from who is signed in, never from the request.
    const minted = visit && (await mintToken(visit.customer));
    if (!minted) return response.writeHead(401).end();
    visit.tokenIds.push(minted.token.id);
    return send("text/plain", minted.secret);
  }

  // This stands in for your own sign-in, and asks for no password.
  const customer = customers.find(({ project }) => route === `POST /sign-in/${project}`);
  if (customer) {
    const id = randomUUID();
    visits.set(id, { customer, tokenIds: [] });
    return response
      .writeHead(303, { location: "/", "set-cookie": `visit=${id}; Path=/; HttpOnly; SameSite=Strict` })
      .end();
  }

  if (route === "POST /sign-out") {
    visits.delete(visitId);
    // Those that have expired may be gone already.
    await Promise.allSettled(visit?.tokenIds.map(revokeToken) ?? []);
    return response.writeHead(303, { location: "/" }).end();
  }

  if (route === "GET /")
    return send("text/html", visit ? settingsPage(visit.customer) : signInPage(customers));
  const type = ASSETS.get(route);
  if (type) return send(type, await readFile(new URL(`public${url}`, import.meta.url)));
  return response.writeHead(404).end();
}

if (!process.env.REINS_TOKEN)
  throw new Error("Set REINS_TOKEN to the secret from: reins token create --name Portal --role provisioner");
for (const customer of customers) await createProject(customer);

const server = createServer((request, response) => {
  answer(request, response).catch((error: unknown) => {
    console.error(error);
    response.writeHead(502).end();
  });
});

server.listen(Number(process.env.PORT ?? 5171), "127.0.0.1", () => {
  console.log(`Open http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
