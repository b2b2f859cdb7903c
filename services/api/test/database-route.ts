import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A way to PostgreSQL that a test can cut, freeze and mend, for all connections or those with one name. */
export class DatabaseRoute {
  /** The text of each statement sent, and the name of its connection. */
  statements = [];
  /** The name and text of each statement that was given a name, and the name of its connection. */
  prepared = [];
  #links = new Set();
  #fault = null;
  #tripwire = null;
  #proxy;

  static async to(databaseUrl) {
    const route = new DatabaseRoute();
    const url = new URL(databaseUrl);
    const target = { host: url.hostname, port: Number(url.port || 5432), noDelay: true };
    route.#proxy = createServer({ noDelay: true }, (client) => route.#link(client, connect(target)));
    await once(route.#proxy.listen(0, "127.0.0.1"), "listening");
    url.host = `127.0.0.1:${route.#proxy.address().port}`;
    route.url = url.href;
    return route;
  }

  /** Closes the connections, and each new one. `name` is their `application_name`. */
  cut(name) {
    this.#impose({ name, strike: (link) => link.destroy() });
  }

  /** Lets nothing through, on new connections either, and closes nothing. */
  freeze(name) {
    this.#impose({ name, strike: (link) => link.freeze() });
  }

  /** Freezes one connection halfway through the next message that holds the text. Resolves when it has. */
  freezeWithin(text) {
    return new Promise((resolve) => (this.#tripwire = { text, resolve }));
  }

  /** New connections work again. Frozen ones stay so, as after a failover. */
  mend() {
    this.#fault = null;
  }

  /** The names of the connections that work. */
  get working() {
    return [...this.#links].filter((link) => !link.isFrozen).map((link) => link.name);
  }

  close() {
    this.cut();
    this.#proxy.close();
  }

  #impose(fault) {
    const links = [...this.#links].filter((link) => !fault.name || link.name === fault.name);
    if (fault.name && links.length === 0) throw new Error(`No connection is named "${fault.name}".`);
    this.#fault = fault;
    links.forEach(fault.strike);
  }

  #link(client, database) {
    const statementsIn = statementReader((name, text) =>
      this.prepared.push({ connection: link.name, name, text }),
    );
    const link = {
      name: null,
      isFrozen: false,
      freeze: () => (link.isFrozen = true),
      destroy: () => {
        this.#links.delete(link);
        client.destroy();
        database.destroy();
      },
    };
    this.#links.add(link);
    for (const socket of [client, database]) {
      socket.on("error", () => undefined).on("close", () => link.isFrozen || link.destroy());
    }
    database.on("data", (bytes) => link.isFrozen || client.write(bytes));
    client.on("data", (bytes) => {
      const text = bytes.toString("latin1");
      if (link.name === null) {
        link.name = /application_name\0([^\0]*)/.exec(text)?.[1] ?? "";
        if (this.#fault && (this.#fault.name ?? link.name) === link.name) this.#fault.strike(link);
      }
      if (link.isFrozen) return;
      for (const statement of statementsIn(bytes)) this.statements.push({ name: link.name, text: statement });

      const trippedAt = this.#tripwire ? text.indexOf(this.#tripwire.text) : -1;
      database.write(trippedAt < 0 ? bytes : bytes.subarray(0, trippedAt));
      if (trippedAt < 0) return;
      link.freeze();
      this.#tripwire.resolve();
      this.#tripwire = null;
    });
  }
}

/** Follows one client's side of PostgreSQL's protocol, and gives the statements that each chunk runs. */
function statementReader(onNamed) {
  const prepared = new Map();
  // Each message has a letter and a length, but the first lacks the letter.
  let unread = Buffer.from(" ");
  return function* (bytes) {
    unread = Buffer.concat([unread, bytes]);
    while (unread.length >= 5 && unread.length > unread.readUInt32BE(1)) {
      const end = 1 + unread.readUInt32BE(1);
      const type = unread.toString("latin1", 0, 1);
      const [first, second] = unread.toString("latin1", 5, end).split("\0", 2);
      unread = unread.subarray(end);
      if (type === "P") prepared.set(first, second);
      if (type === "P" && first) onNamed(first, second);
      if (type === "B") yield prepared.get(second);
      if (type === "Q") yield first;
    }
  };
}
