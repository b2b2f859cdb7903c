import { createClient } from "@reins/client";
import { seed } from "./seed.ts";
import { startServer } from "./start-server.ts";
import { supportAgent } from "./support-agent.ts";
import { keepWorking } from "./worker.ts";

console.log("Starting the demo…");
const server = startServer();

const stopping = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stopping.abort());
void server.ended.then(() => {
  if (!stopping.signal.aborted) process.exit(1);
});

try {
  const url = await server.url;
  if (!url) process.exitCode = 1;
  else if (!stopping.signal.aborted) await show(url, server.token);
} finally {
  stopping.abort();
  await server.stop();
}

async function show(url: string, token: string): Promise<void> {
  const client = createClient({ url, token });
  try {
    await client.register(supportAgent);
    await seed(client);
    console.log(`
The demo is ready. This link signs you in:

  ${url}/#token=${token}

A worker is starting runs, and calls no model. Ctrl-C stops the demo and deletes its data.
`);
    await keepWorking(client, stopping.signal);
  } finally {
    await client.close();
  }
}
