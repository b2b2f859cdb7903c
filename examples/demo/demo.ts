import { createClient, type Client } from "@reins/client";
import { playPast } from "./past.ts";
import { createToken, seed } from "./seed.ts";
import { choosePort, startServer } from "./start-server.ts";
import { authors, SET_UP_AT } from "./story.ts";
import { supportAgent } from "./support-agent.ts";
import { keepWorking } from "./worker.ts";

console.log("Starting the demo…");
const server = startServer(await choosePort(), SET_UP_AT);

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
  const clients: Client[] = [];
  const connect = (secret: string): Client => {
    const client = createClient({ url, token: secret });
    clients.push(client);
    return client;
  };
  try {
    const admin = connect(token);
    await seed(admin);
    const editorToken = await createToken(admin, authors.ann);
    const worker = connect(await createToken(admin, authors.worker));
    const ci = connect(await createToken(admin, authors.ci));
    const ben = connect(await createToken(admin, authors.ben));
    await playPast(admin, { ann: connect(editorToken), ben, ci, worker }, server);
    await worker.register(supportAgent);
    console.log(`
The demo is ready. This link signs you in:

  ${url}/#token=${token}

This one shows what an editor of one project sees:

  ${url}/#token=${editorToken}

Its two weeks of runs are made up, and its worker calls no model. Ctrl-C stops the demo and deletes its data.
`);
    await keepWorking(worker, stopping.signal);
  } finally {
    await Promise.all(clients.map((client) => client.close()));
  }
}
