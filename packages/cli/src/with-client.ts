import { createClient, type Client } from "@reins/client";
import { findServer, type ConnectionFlags } from "./connection.ts";
import { printError } from "./output/print.ts";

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
