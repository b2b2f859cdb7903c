// One customer who takes all that they can, and never waits when told to. It runs in a process of its own, against
// the benchmark's server, until it is ended or its time is up.
import { once } from "node:events";
import { Agent, request } from "node:http";
import WebSocket from "ws";
import { bodyOf, range, WATCH } from "./requests.ts";

const LONGEST_MS = 60_000;
const { REINS_URL: url = "", REINS_TOKEN: token = "", PROJECT: project = "" } = process.env;
const authorization = `Bearer ${token}`;
const agent = new Agent({ keepAlive: true });

/** Keeps so many copies of a request under way. */
function postAgainAndAgain(count: number, text: string): void {
  const body = Buffer.from(text);
  const headers = { authorization, "content-type": "application/json", "content-length": body.length };
  function send(): void {
    request(`${url}/graphql`, { method: "POST", headers, agent }, (response) => response.resume())
      .on("error", () => undefined)
      .on("close", send)
      .end(body);
  }
  range(count, send);
}

/** Each socket subscribes so many times, and starts afresh once it has had every answer. */
function subscribeAgainAndAgain(sockets: number, each: number, variablesOf: (index: number) => object): void {
  async function fill(first: number): Promise<void> {
    const messages = range(each, (id) => {
      const payload = { query: WATCH, variables: variablesOf(first + id) };
      return Buffer.from(JSON.stringify({ id: String(id), type: "subscribe", payload }));
    });
    for (;;) {
      const socket = new WebSocket(`${url.replace("http", "ws")}/graphql`, "graphql-transport-ws", {
        generateMask: (mask) => void mask.fill(0),
      });
      const closed = once(socket, "close");
      let answers = -1;
      socket.on("open", () =>
        socket.send(JSON.stringify({ type: "connection_init", payload: { authorization } })),
      );
      socket.on("message", () => {
        if (++answers === 0) for (const message of messages) socket.send(message, { binary: false });
        if (answers === each) socket.terminate();
      });
      await closed;
    }
  }
  range(sockets, (index) => void fill(index * each));
}

const count = `history(project: "${project}") { totalCount }`;
const counts = (aliases: number): string =>
  bodyOf(`{ ${range(aliases, (it) => `h${it}: ${count}`).join(" ")} }`, {});

const FLOODS = {
  objects: () => postAgainAndAgain(50, bodyOf(`{ ${count} }`, { unused: range(300_000, () => ({})) })),
  variables() {
    const text = "x".repeat(1024 * 1024);
    subscribeAgainAndAgain(11, 15, () => ({ project, task: "t1", unused: text }));
  },
  subscriptions: () => subscribeAgainAndAgain(40, 1000, (index) => ({ project, task: `t${index}` })),
  aliases: () => postAgainAndAgain(10, counts(600)),
  counts: () => postAgainAndAgain(10, counts(80)),
};

export type Flood = keyof typeof FLOODS;

FLOODS[process.argv[2] as Flood]();
console.log("flooding");
setTimeout(() => process.exit(), LONGEST_MS);
