import pg from "pg";
import { StartError } from "../../core/errors.ts";
import { describeFailure } from "../failures.ts";
import { withoutJit } from "./jit.ts";
import { mayTryOtherwise, serverHasNoTls, TLS_PARAMETERS, tlsAttempts, tlsRemedy } from "./tls.ts";

const CONNECT_TIMEOUT_MS = 10_000;

/** pg would prefer the URL's to ours. Servers know each other's writers by their names, and add to `options`. */
const OWN_PARAMETERS = ["application_name", "options", ...TLS_PARAMETERS];

export interface Contact {
  /** The settings that got through. */
  config: pg.ClientConfig;
  /** Whether a pooler answered, so that a connection may get another session for each transaction. */
  isPooled: boolean;
}

/** Connects once, to learn how to connect and what answers. `variable` holds the URL, and is named in errors. */
export async function makeFirstContact(url: string, variable: string): Promise<Contact> {
  const [address = "", query = ""] = url.split(/\?(.*)/s);
  const kept = query.split("&").filter((pair) => !OWN_PARAMETERS.includes(pair.replace(/=.*/s, "")));
  const parameters = new URLSearchParams(query);
  const common = {
    connectionString: `${address}?${kept.join("&")}`,
    application_name: "reins",
    options: parameters.get("options") ?? process.env.PGOPTIONS,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
  };

  const attempts = tlsAttempts(parameters, process.env);
  const { database, host, port } = new pg.Client({ ...common, ssl: attempts.some(Boolean) });
  const name = `PostgreSQL database "${database}" at ${host}:${port}`;
  let failure: unknown;
  // As in libpq, a Unix socket is never encrypted.
  for (const ssl of host.startsWith("/") ? [false] : attempts) {
    const config = { ...common, ssl };
    try {
      const isPooled = await inspect(new pg.Client(config), name);
      return { config: isPooled ? config : withoutJit(config), isPooled };
    } catch (error) {
      if (error instanceof StartError) throw error;
      if (!failure || !serverHasNoTls(error)) failure = error;
      if (!mayTryOtherwise(error)) break;
    }
  }
  const remedy = tlsRemedy(failure, variable) ?? `Check ${variable}, and that the server is running.`;
  throw new StartError(`Can't connect to the ${name}: ${describeFailure(failure).trim()}. ${remedy}`);
}

/** Resolves to whether a pooler answered. */
async function inspect(client: pg.Client, name: string): Promise<boolean> {
  // A broken connection also fails the call under way.
  client.on("error", () => undefined);
  try {
    await client.connect();
    const { rows } = await client.query<{ encoding: string; pid: number }>(
      "select current_setting('server_encoding') as encoding, pg_backend_pid() as pid",
    );
    const { encoding, pid } = rows[0] ?? {};
    if (encoding !== "UTF8") {
      throw new StartError(`The ${name} is encoded as ${encoding}. Create one with ENCODING 'UTF8'.`);
    }
    // PostgreSQL greets a client with the id of its process. A pooler has no one process to name, and makes one up.
    return pid !== Reflect.get(client, "processID");
  } finally {
    void client.end();
  }
}
