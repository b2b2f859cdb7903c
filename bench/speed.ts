// Runs Reins and its baselines on one machine, checks their answers, and prints the table in docs/performance.md.
// Run with: npm run bench [-- reads pushes replicas client writes scale floods trials guards sync board]
import os from "node:os";
import { startPostgres, startReins } from "@reins/testkit";
import { buildLargeSite } from "./large-site.ts";
import { measureBoard } from "./speed/board.ts";
import { measureClient } from "./speed/client.ts";
import { measureFloods } from "./speed/floods.ts";
import { measureGuards } from "./speed/guards.ts";
import { measurePushes } from "./speed/pushes.ts";
import { measureReads } from "./speed/reads.ts";
import { measureReplicas } from "./speed/replicas.ts";
import { measureScale } from "./speed/scale.ts";
import { measureSync } from "./speed/sync.ts";
import { printTable, type Row } from "./speed/table.ts";
import { measureTrials } from "./speed/trials.ts";
import { requireWrk } from "./speed/wrk.ts";
import { measureWrites } from "./speed/writes.ts";

// In this order, since the writes change what the reads expect.
const MEASURES = {
  reads: measureReads,
  client: measureClient,
  scale: measureScale,
  pushes: measurePushes,
  replicas: measureReplicas,
  floods: measureFloods,
  writes: measureWrites,
  trials: measureTrials,
  guards: measureGuards,
  sync: measureSync,
  board: measureBoard,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in MEASURES));
if (unknown)
  throw new Error(`There is no measure "${unknown}". There are: ${Object.keys(MEASURES).join(", ")}.`);
requireWrk();

const postgres = await startPostgres({ durable: true });
process.env.REINS_TEST_DATABASE_URL = postgres.url;
const reins = await startReins({ database: "postgres", env: { NODE_ENV: "production" } });
try {
  console.error("Seeding the ordinary size…");
  await buildLargeSite(reins, { loggedChanges: 0 });
  const rows: Row[] = [];
  for (const [name, measure] of Object.entries(MEASURES)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    console.error(`Measuring ${name}…`);
    rows.push(...(await measure(reins)));
  }
  const [database] = await reins.sql<{ version: string; fsync: string }>(
    "select split_part(current_setting('server_version'), ' ', 1) as version, current_setting('fsync') as fsync",
  );
  const machine = `${os.availableParallelism()} cores (${os.cpus()[0]?.model}), Node.js ${process.versions.node}`;
  console.log(`${machine}, PostgreSQL ${database?.version} with fsync ${database?.fsync}\n`);
  printTable(rows);
} finally {
  await reins.stop();
  await postgres.stop();
}
