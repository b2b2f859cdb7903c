import { createClient, type Client } from "@reins/client";
import type { ConnectionFlags } from "../options/connection.ts";
import { printError } from "../output/print.ts";
import { findServer } from "./find-server.ts";

/** Connects to the server that the flags name, and closes the client once `work` has ended. */
export async function withClient<Result>(
  flags: ConnectionFlags,
  work: (client: Client) => Promise<Result>,
): Promise<Result> {
  const client = createClient({ ...findServer(flags, process.env), onError: printError });
  try {
    return await work(client);
  } finally {
    await client.close();
  }
}
