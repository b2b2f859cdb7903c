import { createClient, ReinsError, type Client } from "@reins/client";
import type { ConnectionFlags } from "../options/connection.ts";
import { printError } from "../output/print.ts";
import { findServer, rootOf } from "./find-server.ts";

/** Connects to the server that the flags name, and closes the client once `work` has ended. */
export async function withClient<Result>(
  flags: ConnectionFlags,
  work: (client: Client) => Promise<Result>,
): Promise<Result> {
  const { url, token, isSignIn } = findServer(flags, process.env);
  const client = createClient({ url, token, onError: printError });
  try {
    return await work(client);
  } catch (error) {
    if (!isSignIn || !isRefusedToken(error)) throw error;
    throw new Error(`Your sign-in at ${rootOf(url)} has ended. Run reins login.`, { cause: error });
  } finally {
    await client.close();
  }
}

export function isRefusedToken(error: unknown): boolean {
  return error instanceof ReinsError && error.code === "UNAUTHENTICATED";
}
