import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** A TCP relay to the server, which a test can watch and break. It closes with the test. */
export async function startNetwork(serverUrl: string) {
  const links = new Set<{ near: Socket; silent: boolean }>();
  const network = {
    url: "",
    connections: 0,
    /** How many of those are still open. */
    get open() {
      return [...links].filter(({ near }) => !near.destroyed).length;
    },
    /** How many times the client has sent anything. */
    writes: 0,
    down: false,
    /** The next request that holds this text reaches the server, and its answer is lost. */
    loseAnswerTo: undefined as string | undefined,
    /** Every request that holds this text reaches the server, and its answer never comes. */
    withholdAnswersTo: undefined as string | undefined,
    /** Holds back what the server sends on a WebSocket. */
    pushDelayMs: 0,
    /** New connections are accepted, and carry nothing. */
    swallows: false,
    /** Drops every connection, and refuses new ones until `down` is unset. */
    cut() {
      network.down = true;
      for (const { near } of links) near.destroy();
    },
    /** The open connections stay open, and carry nothing more. */
    silence() {
      for (const link of links) link.silent = true;
    },
  };

  const relay = createServer((near) => {
    if (network.down) return void near.destroy();
    network.connections++;
    const far = connect(Number(new URL(serverUrl).port), "127.0.0.1");
    const link = { near, silent: network.swallows };
    let losesAnswer = false;
    let isWebSocket = false;
    links.add(link);
    near.on("data", (bytes) => {
      network.writes++;
      isWebSocket ||= bytes.includes("Upgrade: websocket");
      if (network.loseAnswerTo && bytes.includes(network.loseAnswerTo)) {
        network.loseAnswerTo = undefined;
        losesAnswer = true;
      }
      if (!link.silent) far.write(bytes);
      if (network.withholdAnswersTo && bytes.includes(network.withholdAnswersTo)) link.silent = true;
    });
    far.on("data", (bytes) => {
      if (losesAnswer) near.destroy();
      else if (link.silent) return;
      else if (isWebSocket && network.pushDelayMs > 0)
        setTimeout(() => near.write(bytes), network.pushDelayMs);
      else near.write(bytes);
    });
    near.on("error", () => {}).on("close", () => far.destroy());
    far.on("error", () => {}).on("close", () => near.destroy());
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  network.url = `http://127.0.0.1:${(relay.address() as AddressInfo).port}`;
  onTestFinished(() => {
    network.cut();
    relay.close();
  });
  return network;
}
